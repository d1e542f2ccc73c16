// Package profile holds what was tuned for each kind of game, and says which model plays it.
package profile

import "github.com/unostrat/unostrat/strategy/uno"

// Profile is that of one kind of game. Nobody may change it.
type Profile struct {
	// LaterCards says that the game is played by the models of No Mercy, with the inputs and the clues for its cards.
	// Hands are then large and full of wilds, so a search tries only the best colour of each.
	LaterCards bool
	// TwoSided says that it is played by the models of UNO Flip, with the inputs for backs.
	TwoSided bool
	// Stranger is the chance that a player of whom nothing is known is an expert. It errs on the side of respect
	// where an expert gains much by being underrated.
	Stranger float32
	// Draws is about how many cards are drawn for each that the classic game draws.
	Draws int
	// Swings says that any turn may bring a big debt or another hand, however many cards are held.
	Swings bool

	Duel, Table Tuning
}

// Tuning is what differs between two players and more.
type Tuning struct {
	// Impatience is the share of a win that a brisk player gives to have it a round sooner.
	Impatience float32
	// Noise scales the variance between two moves on one deal, and LeastError and LevelError those of the evaluation's
	// error in a gap and in a value. The evaluation is worth as much as so many Deals.
	Noise, LeastError, LevelError, Deals float64
	// Price is the merit that a search must promise to gain, if it took all its nodes.
	Price float64
	// Widening is the share that a margin needs on top, to cover the gap that a long search finds.
	Widening float64
	// Edge is the share by which the odds of a win rise if the asker sees the backs, knows the pairing, and searches at every turn.
	// It is divided among the other players.
	Edge float64
}

var (
	classic = Profile{
		Stranger: 0.3, Draws: 1,
		Duel:  Tuning{Impatience: 0.0042, Noise: 0.44, LeastError: 4e-4, LevelError: 12e-4, Deals: 40, Price: 2e-4},
		Table: Tuning{Impatience: 0.014, Noise: 0.26, LeastError: 1.2e-4, LevelError: 12e-4, Deals: 60, Price: 7e-4},
	}
	// borrowing is the classic game with a good share of No Mercy's cards.
	borrowing = Profile{LaterCards: true, Stranger: classic.Stranger, Draws: 2, Duel: classic.Duel, Table: classic.Table}
	// In No Mercy skill decides so many games that the same respect would make the forecasts against most people too low.
	// Its knockouts keep a leg short. More deals would nearly always pay, so their price keeps a ranking within
	// a few times a classic one.
	noMercy = Profile{
		LaterCards: true, Stranger: 0.15, Draws: 2, Swings: true,
		Duel:  Tuning{Impatience: 0.001, Noise: 0.035, LeastError: 4e-4, LevelError: 3e-3, Deals: 20, Price: 1.6e-3},
		Table: Tuning{Impatience: 0.001, Noise: 0.035, LeastError: 4e-4, LevelError: 3e-3, Deals: 20, Price: 9e-3},
	}
	flip = Profile{
		TwoSided: true, Stranger: 0.15, Draws: 2,
		Duel:  Tuning{Impatience: 0.005, Noise: 0.44, LeastError: 1.2e-3, LevelError: 3e-3, Deals: 12, Price: 2e-4, Widening: 0.6},
		Table: Tuning{Impatience: 0.035, Noise: 0.12, LeastError: 2e-3, LevelError: 3e-3, Deals: 6, Price: 2e-3, Widening: 1.9, Edge: 2},
	}
)

// Of is the profile for some rules.
func Of(rules *uno.Rules) *Profile {
	switch {
	case rules.Deck.Flip:
		return &flip
	case !manyLaterCards(&rules.Deck):
		return &classic
	case rules.KnockoutAt == 0:
		return &borrowing
	default:
		return &noMercy
	}
}

// Backless is the profile by which UNO Flip is searched if the asker sees no backs. The deals then say no more than in the classic game.
func Backless() *Profile { return &classic }

// manyLaterCards reports whether a deck has enough of No Mercy's cards, a twentieth, for its models to play better
// than the classic ones.
func manyLaterCards(deck *uno.Deck) bool {
	later := deck.LaterCards()
	return later > 0 && 20*later >= deck.Size()
}

// For is the tuning for so many players.
func (p *Profile) For(players int) *Tuning {
	if players == 2 {
		return &p.Duel
	}
	return &p.Table
}
