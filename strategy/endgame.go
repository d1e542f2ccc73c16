package strategy

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/endgame"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/solve"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Limits on an [Endgame].
const (
	MaxEndgameHand      = endgame.MaxHand
	MaxEndgameDeck      = endgame.MaxDeck
	DefaultEndgameNodes = 200_000
	MaxEndgameNodes     = 500_000
)

// Endgame is a position between the asker and one opponent, with nothing hidden from either.
type Endgame struct {
	// View may leave out its Opponents. Its Discards, History and Known change nothing.
	View         uno.View
	OpponentHand []uno.Card
	// Deck is the draw pile, the next card first. Nothing refills it, since no shuffle can be known:
	// once it is empty a draw takes nothing and ends the turn, and a penalty takes what is left.
	Deck  []uno.Card
	Rules uno.Rules
	// MaxNodes is how many moves the solver may try. 0 is DefaultEndgameNodes.
	MaxNodes int
}

// EndgameSolution is what best play by both sides makes of an [Endgame].
type EndgameSolution struct {
	// Outcome is for the asker. Unless it is solve.Unknown, it is proven.
	Outcome solve.Outcome
	// Distance is the moves to the end, the winner hurrying and the loser stalling. Every decision
	// counts, a draw and the pass after it too. It is 0 for solve.Draw.
	Distance int
	// Line runs to the last card, or for solve.Draw until a position comes round again.
	Line []Step
	// Exact is false when the budget ran out first. Then Outcome is either solve.Unknown, or a win
	// or a loss that takes at most Distance moves.
	Exact bool
	// Nodes counts the moves that were tried.
	Nodes int
}

// SolveEndgame proves who wins an endgame, by retrograde analysis of the positions that it can reach.
// It returns a [*uno.FieldError] for bad input, and the context's error when that ends first.
func SolveEndgame(ctx context.Context, e *Endgame) (*EndgameSolution, error) {
	view := e.View
	if len(view.Opponents) == 0 {
		view.Opponents = []int{len(e.OpponentHand)}
	}
	if err := e.validate(); err != nil {
		return nil, err
	}
	var p position.Position
	if err := p.Load(&view, e.Rules); err != nil {
		return nil, err
	}
	if !slices.Equal(p.Sizes[1:], []int{len(e.OpponentHand)}) {
		return nil, uno.Invalid("state.opponent_hand_sizes", "must be left out, or show one opponent with the %d cards of opponent_hand", len(e.OpponentHand))
	}
	if p.Sight.Team != 1 {
		return nil, uno.Invalid("state.teammate_seats", "the only opponent cannot be a teammate")
	}

	if err := e.checkCards(&p); err != nil {
		return nil, err
	}

	found, err := endgame.Solve(ctx, e.table(&p), cmp.Or(e.MaxNodes, DefaultEndgameNodes))
	if err != nil {
		return nil, err
	}
	s := &EndgameSolution{Distance: found.Distance, Exact: found.Exact, Nodes: found.Nodes}
	if len(found.Line) > 0 {
		s.Outcome, s.Line = [...]solve.Outcome{solve.Loss, solve.Draw, solve.Win}[found.Sign+1], unpackLine(nil, &p, found.Line)
	}
	return s, nil
}

// validate checks what an endgame adds to a view.
func (e *Endgame) validate() error {
	switch {
	case e.Rules.Deck.Flip:
		return uno.Invalid("rules.flip", "an endgame is solved with cards of one face, so not in UNO Flip")
	case len(e.View.Hand) > MaxEndgameHand:
		return uno.Invalid("state.hand", "%d cards are more than an endgame's limit of %d", len(e.View.Hand), MaxEndgameHand)
	case len(e.OpponentHand) == 0 || len(e.OpponentHand) > MaxEndgameHand:
		return uno.Invalid("opponent_hand", "has %d cards, and needs from 1 to %d", len(e.OpponentHand), MaxEndgameHand)
	case len(e.Deck) > MaxEndgameDeck:
		return uno.Invalid("deck", "%d cards are more than the limit of %d", len(e.Deck), MaxEndgameDeck)
	case e.MaxNodes < 0 || e.MaxNodes > MaxEndgameNodes:
		return uno.Invalid("max_nodes", "must be between 0 and %d", MaxEndgameNodes)
	}
	return cmp.Or(position.CheckCards("opponent_hand", e.OpponentHand), position.CheckCards("deck", e.Deck))
}

// checkCards refuses those that the deck does not hold, and what would bring chance back into an open game.
func (e *Endgame) checkCards(p *position.Position) error {
	const reason = "%v deals at random, so no outcome can be proven"
	shuffles := func(card uno.Card) bool { return e.Rules.HandEffect(card.Rank) == uno.ShufflesHands }
	if p.Turn.Choice == uno.ColorChoiceAfterPlay && shuffles(e.View.Top) {
		return uno.Invalid("state.top_card", reason, e.View.Top)
	}
	for _, list := range [...]struct {
		field string
		cards []uno.Card
	}{{"state.hand", e.View.Hand}, {"opponent_hand", e.OpponentHand}, {"deck", e.Deck}} {
		if i := slices.IndexFunc(list.cards, shuffles); i >= 0 {
			return uno.Invalid(fmt.Sprintf("%s[%d]", list.field, i), reason, list.cards[i])
		}
		for i, card := range list.cards {
			if err := e.Rules.Deck.Check(card); err != nil {
				return uno.Invalid(fmt.Sprintf("%s[%d]", list.field, i), "%v", err)
			}
		}
	}
	return nil
}

func (e *Endgame) table(p *position.Position) *engine.Table {
	var t engine.Table
	t.Reset(&p.Turn)
	t.Hands[0] = p.Hand
	for _, card := range e.OpponentHand {
		t.Hands[1].Add(engine.PackCard(card))
	}
	t.Deck.Order = engine.Stacked
	for _, card := range slices.Backward(e.Deck) {
		t.Deck.Cards = append(t.Deck.Cards, engine.PackCard(card))
	}
	return &t
}
