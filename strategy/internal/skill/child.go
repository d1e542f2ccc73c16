package skill

import (
	"hash/crc32"
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/uno"
)

// child rescores some findings. It lays the card that is most worth keeping, calls its favourite colour, and never
// challenges. It does nothing that the table would see to be senseless: it plays when it can, and swaps hands or
// puts itself in debt only if no other card plays.
type child struct {
	*evaluator.Task
	findings []evaluator.Finding
	favorite engine.Color
	step     float64 // a difference in score that only settles the order
}

// lapse gives a report a child's scores. None throws a proven win away.
func lapse(t *evaluator.Task, report *evaluator.Report, favorite engine.Color) {
	if !slices.ContainsFunc(report.Findings, func(f evaluator.Finding) bool { return f.Wins }) {
		child{t, report.Findings, favorite, report.ScorePerWin / 1000}.judge()
	}
}

func (c child) judge() {
	c.favorColor()
	c.reverseCards()
	least := math.Inf(1)
	for _, f := range c.findings {
		if f.Move.Action == uno.Play || f.Move.Action == uno.Draw && c.Moves[0].Action != uno.Play {
			least = min(least, f.Score)
		}
	}
	for i := range c.findings {
		if f := &c.findings[i]; f.Move.Action == uno.Challenge || f.Move.Action != uno.Play && c.Moves[0].Action == uno.Play {
			f.Score = min(f.Score, least-c.step)
		}
	}
}

// favoriteOf is a colour that stays the same from call to call, since it goes by the player's id. Without one it is red.
func favoriteOf(t *evaluator.Task) engine.Color {
	if !t.Named(0) {
		return 0
	}
	return engine.Color(crc32.ChecksumIEEE([]byte(t.Names[0])) % engine.Colors)
}

// favorColor puts the favourite first among the colours of each wild. With one card to go, even a child names the colour of that.
func (c child) favorColor() {
	if c.Hand.CountIn(engine.Colored) <= 1 && !c.Hand.Set().Meets(c.favorite.Set()) {
		return
	}
	for i := range c.findings {
		if f := &c.findings[i]; f.Move.Color == c.favorite && f.Move.Target == 0 && (f.Move.Action == uno.NameColor || f.Move.Card.NamesColor()) {
			f.Score = c.bestWith(f.Move.Card) + c.step
		}
	}
}

// bestWith is the score of the best way to lay a card, or for NoCard, to lay none.
func (c child) bestWith(card engine.Card) float64 {
	best := math.Inf(-1)
	for _, f := range c.findings {
		if f.Move.Card == card {
			best = max(best, f.Score)
		}
	}
	return best
}

// reverseCards turns the order of the cards round, and keeps that among the ways to lay each.
func (c child) reverseCards() {
	var cards, showy engine.Set
	for _, m := range c.Moves {
		if m.Action != uno.Play {
			continue
		}
		if e := c.Turn.Settled(m, &c.Hand); c.Turn.HandEffect(m.Card) != uno.LeavesHands || m.Target != 0 || e.Victim == c.Turn.Seat {
			showy = showy.Or(m.Card.Set())
		}
		cards = cards.Or(m.Card.Set())
	}
	if cards = cards.Without(showy); cards.Empty() {
		return
	}
	var worth [engine.Faces]float64
	least, most := math.Inf(1), math.Inf(-1)
	for card := range cards.All {
		worth[card] = c.bestWith(card)
		least, most = min(least, worth[card]), max(most, worth[card])
	}
	for i := range c.findings {
		switch f := &c.findings[i]; {
		case f.Move.Action != uno.Play:
		case cards.Has(f.Move.Card):
			f.Score += (least - worth[f.Move.Card]) + (most - worth[f.Move.Card])
		default:
			f.Score = min(f.Score, least-c.step)
		}
	}
}
