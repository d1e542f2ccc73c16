package belief

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
	"github.com/unostrat/unostrat/strategy/uno"
)

// prior is what the make-up of the deck says of a card that nobody has seen. Nobody may change it.
type prior struct {
	deck    *engine.Makeup
	profile *profile.Profile
	// classSizes are the cards of each class in one deck, and fresh their shares of it.
	classSizes  [Classes]int
	fresh       chances
	actionShare float32
	ranks       int    // above those of the deck's coloured cards
	unknown     Hidden // a hand of such cards
}

var (
	classicPrior = newPrior(engine.Classic(), profile.Of(&uno.Rules{}))
	flipPriors   = [...]*prior{newFlipPrior(uno.Light), newFlipPrior(uno.Dark)}
)

func newFlipPrior(side uno.Side) *prior {
	rules := uno.Rules{Deck: uno.Deck{Flip: true}}
	return newPrior(engine.Classic().For(rules.Deck).On(side), profile.Of(&rules))
}

// of is the prior of a turn's game, which is p if that will do. p may be nil.
func (p *prior) of(turn *engine.Turn) *prior {
	if turn.Rules.Deck.Flip {
		return flipPriors[turn.Side]
	}
	if p == nil {
		p = classicPrior
	}
	switch deck, game := p.deck.For(turn.Rules.Deck), profile.Of(&turn.Rules); {
	case deck == p.deck && game == p.profile:
		return p
	case deck == classicPrior.deck:
		return classicPrior
	default:
		return newPrior(deck, game)
	}
}

func newPrior(deck *engine.Makeup, game *profile.Profile) *prior {
	p := &prior{deck: deck, profile: game, actionShare: float32(deck.CountIn(engine.Actions)) / float32(deck.Size())}
	p.ranks = deck.Set().And(engine.Colored).Last().Rank() + 1
	for class := range Classes {
		p.classSizes[class] = deck.CountIn(classCards(class))
		p.fresh[class] = float32(p.classSizes[class]) / float32(deck.Size())
	}
	for i := range p.unknown.cards {
		p.unknown.cards[i] = p.fresh
	}
	for i := range p.unknown.ranks {
		p.unknown.ranks[i] = 1
	}
	p.unknown.ActionShare, p.unknown.newer = p.actionShare, nothingDeclined
	return p
}
