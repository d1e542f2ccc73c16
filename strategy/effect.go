package strategy

import (
	"slices"
	"strconv"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// handAfter is the seat whose hand the asker holds after a move: 0, unless a 7 or a 0 moves it.
func (p *position) handAfter(m engine.Move) int {
	if m.Action != uno.Play || p.hand.Size() == 1 {
		return 0
	}
	return p.turn.HandFrom(m, 0)
}

// bluffPercent is the chance that a challenge of the top card succeeds, against a player who
// bluffs with one in ten of the hands that hold the colour.
func (p *position) bluffPercent() int {
	const reluctance = 10
	color, accused := p.turn.Previous, p.turn.After(0, -1)
	if color == engine.NoColor {
		return 0
	}
	if slices.ContainsFunc(p.known, func(k belief.Known) bool { return k.Seat == accused && color.Set().Has(k.Card) }) {
		return 100
	}
	var unseen belief.Unseen
	unseen.Count(&p.sight)
	hidden := p.sizes[accused]
	for _, k := range p.known {
		if k.Seat == accused {
			hidden--
		}
	}
	const whole = 1 << 20
	lacks := whole
	for range hidden {
		lacks -= lacks * unseen.Classes[color] / max(unseen.Total, 1)
	}
	return 100 * (whole - lacks) / (whole - lacks + reluctance*lacks)
}

// explainEffect begins a reason with what the move does at the table.
func (j *job) explainEffect(v *verdict) {
	switch m := v.move; {
	case m.Action == uno.Play:
		j.explainPlay(v)
	case m.Action == uno.NameColor:
		j.explainColor(v, "Names ", j.hand.CountIn(m.Color.Set()))
	case m.Action == uno.Challenge:
		j.explain(v, "Challenges, with a ", strconv.Itoa(j.bluffPercent()), "% chance of a bluff")
	case m.Action == uno.Pass:
		j.explain(v, "Ends the turn")
	case j.turn.Debt > 0:
		j.explain(v, "Takes the debt of ", strconv.Itoa(j.turn.Debt))
	default:
		j.explain(v, "Draws a card")
	}
}

func (j *job) explainPlay(v *verdict) {
	m := v.move
	e, next := j.turn.EffectOf(m), j.turn.After(0, 1)
	seat := func(verb string, seat int) {
		j.explain(v, verb, " seat ", strconv.Itoa(j.callerSeats[seat]), ", who holds ", strconv.Itoa(j.sizes[seat]))
	}
	held := j.hand.CountIn(m.Color.Set())
	switch {
	case j.hand.Size() == 1:
		j.explain(v, "Plays the last card")
	case j.handAfter(m) != 0:
		seat("Takes the hand of", j.handAfter(m))
	case e.Debt+e.Penalty > 0:
		j.explain(v, "Puts ", strconv.Itoa(e.Debt+e.Penalty))
		seat(" cards on", next)
	case e.Next == 0:
		j.explain(v, "Keeps the turn")
	case e.Step != j.turn.Step:
		seat("Turns play towards", e.Next)
	case e.Next != next:
		seat("Skips", next)
	case m.Card.IsWild():
		j.explainColor(v, "Names ", held)
	case m.Color == j.turn.Color:
		j.explainColor(v, "Stays in ", held-1)
	default:
		j.explainColor(v, "Changes to ", held-1)
	}
}

func (j *job) explainColor(v *verdict, verb string, held int) {
	color := v.move.Color.Unpack().String()
	switch held {
	case 0:
		j.explain(v, verb, color, ", with no ", color, " card left")
	case 1:
		j.explain(v, verb, color, ", with 1 ", color, " card left")
	default:
		j.explain(v, verb, color, ", with ", strconv.Itoa(held), " ", color, " cards left")
	}
}

// leavesOneCard follows a hand that a 7 or a 0 brings in.
func (p *position) leavesOneCard(m engine.Move) bool {
	if from := p.handAfter(m); from != 0 {
		return p.sizes[from] == 1
	}
	return m.Action == uno.Play && p.hand.Size() == 2
}
