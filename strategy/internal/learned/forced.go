package learned

import (
	"math/bits"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/forced"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/uno"
)

// lookForCertainties makes the quick tests that nearly every decision fails.
func (j *Judge) lookForCertainties() {
	sight, turn := j.sight, j.sight.Turn
	if j.mayForce = j.finder.Look(turn, sight.Hand, j.knockout()); j.mayForce {
		j.hidden = j.Unseen().Faces()
	}
	j.cornered = false
	if turn.Debt == 0 && turn.Choice == uno.NoColorChoice && sight.KnowsWhole(turn.After(turn.Seat, 1)) && j.goal.DreadsFirstOut(turn) {
		pass := turn.Plain(uno.Pass)
		j.cornered = j.handsOver(pass, new(turn.Foresee(pass, sight.Hand)))
	}
}

// Forces reports whether a move starts a forced win. The rest of that is then the Line.
func (j *Judge) Forces(m engine.Move) bool { return j.mayForce && j.finder.Wins(m, j.hidden) }

// Line is the forced win last found, without its first move.
func (j *Judge) Line() []engine.Move { return j.finder.Line }

// knockout is what it takes to put the only opponent out, if there is only one and that can happen.
func (j *Judge) knockout() forced.Knockout {
	sight, turn := j.sight, j.sight.Turn
	rivals := turn.Rivals(sight.Team)
	if turn.Rules.KnockoutAt == 0 || bits.OnesCount64(rivals) != 1 {
		return forced.Knockout{}
	}
	seat := bits.TrailingZeros64(rivals)
	if cards := turn.Rules.KnockoutAt - sight.Size(seat); cards > 0 && cards <= sight.Supply() && j.mayForceDebt() {
		return forced.Knockout{Seat: seat, Cards: cards}
	}
	return forced.Knockout{}
}

// mayForceDebt is a quick test that passes if the mover can leave a debt that nobody can answer.
func (j *Judge) mayForceDebt() bool {
	turn := j.sight.Turn
	for card := range j.sight.Hand.Set().And(engine.DrawCards).All {
		if j.Unseen().CopiesIn(turn.AnswersTo(card, engine.NoColor)) == 0 {
			return true
		}
	}
	return turn.Debt > 0 && !turn.Deflectors().Empty() || turn.Choice != uno.NoColorChoice
}

// handsOver reports whether a move gives the turn to an opponent whose cards the mover knows to go out by force.
func (j *Judge) handsOver(m engine.Move, e *engine.Effect) bool {
	if e.Hands == uno.LeavesHands && !j.sight.KnowsWhole(e.Next) {
		return false // as nearly always
	}
	var hand engine.Hand
	after, known := j.sight.NextsTurn(m, e, &hand)
	if !known || !j.theirs.Look(&after, &hand, forced.Knockout{}) {
		return false
	}
	return j.theirs.Any(j.sight.Deck().Set())
}

// afterDraw is the storage in which a judge supposes that a card was drawn.
type afterDraw struct {
	judge  Judge
	turn   engine.Turn
	hand   engine.Hand
	memory belief.Memory
	sight  belief.Sight
	backs  belief.Backs
	moves  []engine.Move
}

// lastDraw is the value of a draw by a cornered player, for whom only a few cards can save the leg: the mean over
// the unseen cards. One that makes the player draw again is left out, since it changes next to nothing.
func (j *Judge) lastDraw(m engine.Move) goal.Value {
	if j.drawn == nil {
		j.drawn = new(afterDraw)
	}
	d, turn := j.drawn, j.sight.Turn
	d.memory.CopyFrom(j.sight.Memory)
	d.memory.Lesson, d.memory.Noticed = nil, nil
	d.memory.Observe(&engine.Event{Type: uno.EventDraw, Seat: uint8(turn.Seat), Card: engine.NoCard, Color: engine.NoColor, Count: 1})
	d.sight = *j.sight
	d.sight.Turn, d.sight.Hand, d.sight.Memory = &d.turn, &d.hand, &d.memory

	var sum goal.Value
	var cards float32
	defeat, theirs := j.handedOver(m), j.sight.Known(turn.After(turn.Seat, 1))
	var next belief.Guess // what the back on the draw pile says
	if backs := j.sight.Backs; backs != nil {
		next = backs.Guess(backs.Deck, turn.Side)
	}
	for card := range j.Unseen().Faces().All {
		copies := float32(j.Unseen().Copies(card) - theirs.And(card.Set()).Len())
		if !next.Blank() {
			copies = next.In(card.Set())
		}
		d.turn, d.hand = *turn, *j.sight.Hand
		d.hand.Add(card)
		d.turn.SetDrawn(card, &d.hand)
		value := defeat
		switch d.moves = d.turn.MovesOf(&d.hand, d.moves[:0]); {
		case copies == 0 || turn.KnocksOut(d.hand.Size()):
		case d.moves[0].Action == uno.Draw:
			continue
		case d.moves[0].Action == uno.Play:
			if j.sight.Backs != nil {
				d.sight.Read(d.backs.Drawing(j.sight.Backs, card), j.sight.Backs.Insight)
			}
			d.judge.Look(j.net, &d.sight, j.goal)
			d.judge.cornered = false
			_, value = d.judge.Best(d.moves)
		}
		sum, cards = sum.Plus(value, copies), cards+copies
	}
	if j.inputs.Clear(); cards == 0 {
		return defeat
	}
	return goal.Value{}.Plus(sum, 1/cards)
}
