package play

import (
	"errors"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/skill"
	"github.com/unostrat/unostrat/strategy/record"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// missedCallFine is what a player takes who is caught with one card and no call.
const missedCallFine = 2

// noteCallDue follows a move by a seat, which may have laid all its cards but one.
func (t *table) noteCallDue(seat int, leavesOne, answersFour bool) {
	if t.mayCall = leavesOne; t.mayCall {
		t.uncalled = seat
	} else if !answersFour {
		t.uncalled = Nobody
	}
	if !t.calls || t.ended() || t.uncalled != Nobody && t.Hands[t.uncalled].Size() != 1 {
		t.uncalled = Nobody
	}
}

// exposed is the seat that can be caught now, or Nobody. A fine would change the hand that a challenge
// is about, so after such a +4 the catch waits for the answer.
func (t *table) exposed() int {
	if t.CanChallenge() {
		return Nobody
	}
	return t.uncalled
}

// shout makes a call or a catch, which is nobody's turn.
func (t *table) shout(action uno.Action) error {
	switch seat := t.exposed(); {
	case !t.calls:
		return errors.New("a call or a catch needs uno_calls")
	case action == uno.CallUno && !t.mayCall:
		return errors.New("a call must follow the play of the last card but one")
	case action == uno.Catch && seat == Nobody:
		return errors.New("nobody has just missed a call")
	case action == uno.CallUno:
		t.logCall()
	default:
		if seat != person {
			t.askedAt = append(t.askedAt, len(t.moves))
		}
		fine := record.Punish(&t.Table, seat, missedCallFine)
		t.log.Entries = fine.Record(t.log.Entries, t.log.Players)
		t.legal = t.Moves(t.legal[:0])
	}
	t.moves, t.uncalled, t.mayCall = append(t.moves, uno.Move{Action: action}), Nobody, false
	return nil
}

// logCall adds a call to the latest play.
func (t *table) logCall() {
	for i, e := range slices.Backward(t.log.Entries) {
		if e.Type == track.Play {
			t.log.Entries[i].CalledUno = true
			return
		}
	}
}

// botsShout reports whether a bot has made its own call, or one has caught the person. Each is as
// alert as its level.
func (g *Game) botsShout(t *table) bool {
	rng := engine.NewRand(g.Seed, MaxMoves+uint64(len(t.moves)))
	if t.mayCall && t.uncalled > person {
		return rng.Float32() >= skill.Forgets(g.Bots[t.uncalled-1].Skill) && t.shout(uno.CallUno) == nil
	}
	if t.exposed() != person {
		return false
	}
	for i, bot := range g.Bots {
		if !t.IsOut(i+1) && rng.Float32() < skill.Catches(bot.Skill) {
			return t.shout(uno.Catch) == nil
		}
	}
	return false
}
