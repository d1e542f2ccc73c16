package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/record"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Sight is what the person sees of the table at one time.
type Sight struct {
	Hand []uno.Card
	// Drawn is the card of Hand that the person has just drawn.
	Drawn, Top uno.Card
	Color      uno.Color
	// HandSizes are by seat.
	HandSizes        []int
	Counterclockwise bool
	// Seat is whose turn it is, also while another may jump in. It owes Debt.
	Seat, Debt int
	DeckSize   int
	// Entries is how many of the log's had happened.
	Entries int
	// Moves is how many of the game's had been made.
	Moves int
	// Uncalled is the seat of a bot that the person can catch after those, or 0.
	Uncalled int
	// CallDue says that the person has a call to make after those.
	CallDue bool
	// In UNO Flip: the side in play, and the backs that the bots' hands and the draw pile show.
	Side     uno.Side
	Backs    []uno.HandBacks
	DeckBack uno.Card
}

// table is a leg in play, hidden cards included.
type table struct {
	engine.Table
	legal   []engine.Move // the mover's
	moves   []uno.Move
	askedAt []int
	// botMovedAt is the index of a bot's latest move with the person still in the game, or never.
	botMovedAt int
	// idle is how many moves in a row have changed nothing, and were no choice of the person's.
	idle int
	// heldBack says that the person has just ended a run, and still has the hand that could have gone on with it.
	heldBack bool
	// calls says that the game has calls of UNO. uncalled is then the seat that owes one, or Nobody, and
	// mayCall says that the latest move was the play of a last card but one.
	calls, mayCall bool
	uncalled       int
	log            track.Log // with every card shown
	// replay has read so many of the log's entries.
	replay    *track.Table
	replayed  int
	witnesses [MaxBots + 1]*strategy.Witness
}

const never = -1

func (g *Game) deal(names []string) *table {
	t := &table{uncalled: Nobody, botMovedAt: never, calls: g.UnoCalls}
	t.Logging = true
	t.Deal(g.Rules, len(names), engine.OnNumber, engine.Rand(engine.Mix(g.Seed)))
	t.log = record.NewLog(names, t.TopCard(), t.AllHands())
	if t.Seat = g.LegsPlayed % len(names); t.Seat != person {
		t.log.Entries = append(t.log.Entries, track.Entry{Type: track.SetTurn, Player: names[t.Seat]})
	}
	t.legal = t.Moves(nil)
	return t
}

// blocked says that the leg would go round for ever. A saved game may have further moves all the same.
func (t *table) blocked() bool { return !t.Over() && t.idle >= t.Playing() }

// ended says that somebody has won, or that one more move might pass a limit.
func (t *table) ended() bool {
	const room = 2 * (MaxBots + 1) // more entries than a move logs, and more cards than it adds to a debt
	return t.Over() || len(t.moves) == MaxMoves || len(t.log.Entries)+room > track.MaxEntries ||
		slices.ContainsFunc(t.Hands, func(h engine.Hand) bool { return h.Size()+t.Debt+room > uno.MaxHandSize })
}

// asksAgain says that the person could jump in with a card that was held back a moment ago.
func (t *table) asksAgain() bool { return t.heldBack && t.Stage == engine.Jumping && t.Seat == person }

// asksPerson spares the person that, a lone pass, and the rest of a draw that must go on.
func (t *table) asksPerson() bool {
	only := t.legal[0].Action
	return t.Seat == person && !t.asksAgain() && (len(t.legal) > 1 || only != uno.Pass && (only != uno.Draw || t.Drawn == engine.NoCard))
}

// plain leaves a move its colour only where the mover chose it.
func plain(m uno.Move) uno.Move {
	if m.Action != uno.NameColor && !m.Card.IsWild() {
		m.Color = uno.NoColor
	}
	return m
}

func (t *table) find(move uno.Move) (engine.Move, error) {
	if t.ended() {
		return engine.Move{}, errors.New("the leg is over before it")
	}
	i := slices.IndexFunc(t.legal, func(m engine.Move) bool { return plain(m.On(t.Side)) == plain(move) })
	if i < 0 {
		return engine.Move{}, fmt.Errorf("%v is not a legal move of %q here", move, t.log.Players[t.Seat])
	}
	return t.legal[i], nil
}

// repeat makes a move of a game's list.
func (t *table) repeat(move uno.Move) error {
	if move.Action == uno.CallUno && (t.Over() || !t.ended()) || move.Action == uno.Catch {
		return t.shout(move.Action)
	}
	m, err := t.find(move)
	if err == nil {
		t.apply(m)
	}
	return err
}

func (t *table) apply(m engine.Move) {
	if t.asksPerson() {
		t.askedAt = append(t.askedAt, len(t.moves))
	}
	t.moves = append(t.moves, plain(m.On(t.Side)))
	// That a bot declines to jump in would give away that it holds the twin, and the person may have said so already.
	secret := m.Action == uno.Pass && t.Stage == engine.Jumping && (t.Seat != person || t.asksAgain())
	seat, held, answersFour := t.Seat, t.Hand().Size(), t.CanChallenge()
	leavesOne := m.Action == uno.Play && held-t.Hand().Laid(m.Card) == 1
	if seat != person && !t.IsOut(person) {
		t.botMovedAt = len(t.moves) - 1
	}
	before, chosen := t.Turn, seat == person && len(t.legal) > 1
	t.Log = t.Log[:0]
	if step := record.Make(&t.Table, m); !secret {
		t.log.Entries = step.Record(t.log.Entries, t.log.Players)
		t.heldBack = seat == person && before.Stage == engine.Running && m.Action == uno.Pass && step.Hands == nil
	}
	opensTurn := before.Stage == engine.InTurn && before.Drawn == engine.NoCard && before.Debt == 0
	if t.idle++; chosen || !opensTurn || m.Action != uno.Pass && m.Action != uno.Draw || t.Hands[seat].Size() != held {
		t.idle = 0
	}
	if !t.Over() {
		t.legal = t.Moves(t.legal[:0])
	}
	t.noteCallDue(seat, leavesOne, answersFour)
}

// due is the seat whose turn it is.
func (t *table) due() int {
	if t.Stage == engine.Jumping {
		return int(t.Due)
	}
	return t.Seat
}

// look writes what the mover sees. It goes by the log, as for any caller's player.
func (t *table) look(v *uno.View, events int) (err error) {
	if t.replay == nil {
		t.replay, err = track.Open(&t.log, t.Rules)
	} else {
		err = t.replay.Follow(t.log.Entries[t.replayed:])
	}
	if t.replayed = len(t.log.Entries); err == nil {
		t.replay.Recall(events)
		_, err = t.replay.Ask(v, &track.Question{Player: t.log.Players[t.Seat], ToMove: t.log.Players[t.due()]})
		v.DeckBack = t.DeckBack().On(t.Side.Other())
	}
	return err
}

// witness is the mover's, once it has looked.
func (t *table) witness() *strategy.Witness {
	if t.witnesses[t.Seat] == nil {
		t.witnesses[t.Seat] = strategy.NewWitness(t.replay, t.Seat)
	}
	return t.witnesses[t.Seat]
}

func (t *table) sight() Sight {
	s := Sight{
		Hand: t.Hands[person].Unpack(nil, t.Side), Top: t.Top.On(t.Side), Color: t.Color.On(t.Side), Counterclockwise: t.Step < 0,
		Seat: t.due(), Debt: t.Debt, DeckSize: t.Undrawn(), Entries: len(t.log.Entries),
		Moves: len(t.moves), Uncalled: max(t.exposed(), 0), CallDue: t.mayCall && t.uncalled == person,
	}
	if t.Seat == person {
		s.Drawn = t.Drawn.On(t.Side)
	}
	if t.Rules.Deck.Flip {
		s.Side, s.Backs, s.DeckBack = t.Side, t.backs(), t.DeckBack().On(t.Side.Other())
	}
	for seat := range t.Hands {
		s.HandSizes = append(s.HandSizes, t.Hands[seat].Size())
	}
	return s
}

// backs are those that the person sees of the bots' hands.
func (t *table) backs() (hands []uno.HandBacks) {
	for seat := person + 1; seat < t.Seats && !t.Rules.HiddenBacks; seat++ {
		hand := uno.HandBacks{Seat: seat}
		for _, card := range t.Cards(seat) {
			hand.Cards = append(hand.Cards, card.Turned().Face())
		}
		hands = append(hands, hand)
	}
	return hands
}

func (t *table) turn(sights []Sight) (*Turn, error) {
	turn := &Turn{Moves: t.moves, AskedAt: t.askedAt, Sights: sights, Log: t.log, Winner: t.Winner}
	turn.Over, turn.Blocked = t.ended() || t.blocked(), t.blocked()
	if turn.Over {
		for seat := range t.Hands {
			if t.Over() && seat != t.Winner {
				turn.Points += t.Points(seat)
			}
		}
		return turn, nil
	}
	seen, at := t.seenLog()
	for i := range sights {
		sights[i].Entries = at[sights[i].Entries]
	}
	if turn.Log = seen; !t.asksPerson() {
		return turn, nil
	}
	for _, m := range t.legal {
		turn.Legal = append(turn.Legal, plain(m.On(t.Side)))
	}
	return turn, t.look(&turn.View, uno.MaxHistory)
}
