package features

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
)

// arm is a sort of card that decides a game of No Mercy. The first are the grades of draw card.
type arm int

const (
	trader arm = grades + iota // moves the hands
	shedder
	roulette
	arms
)

// grades is how many there are of draw cards: up to +2, +4 and +6, and higher.
const grades = 4

// gradeValues are about what a card of each grade makes the next seat owe.
var gradeValues = [grades]float32{2, 4, 6, 10}

func gradeOf(card engine.Card) int { return min((card.Penalty()-1)/2, grades-1) }

// reversingDraws turn the play before their debt falls.
var reversingDraws = func() (cards engine.Set) {
	for card := range engine.DrawCards.All {
		if card.Reverses() {
			cards = cards.Or(card.Set())
		}
	}
	return cards
}()

// armory is where the arms are that the mover cannot see.
type armory struct {
	cards [arms]engine.Set
	// shares are those of each arm among the unseen cards of each class.
	shares [arms][belief.Classes]float32
}

// count returns how many of each arm are unseen.
func (y *armory) count(sight *belief.Sight, unseen *belief.Unseen) (copies [arms]int) {
	*y = armory{}
	for grade := range grades {
		y.cards[grade] = engine.DrawsAtLeast(2*grade + 1)
		if grade > 0 {
			y.cards[grade-1] = y.cards[grade-1].Without(y.cards[grade])
		}
	}
	y.cards[trader], y.cards[shedder], y.cards[roulette] = sight.Turn.HandMovers(), engine.Shedders, engine.Roulettes
	var units [belief.Classes]float32
	for class, n := range unseen.Classes {
		units[class] = 1 / float32(max(n, 1))
	}
	for sort, cards := range y.cards {
		for card := range cards.And(sight.Deck().Set()).All {
			n, class := unseen.Copies(card), belief.ClassOf(card)
			copies[sort] += n
			y.shares[sort][class] += float32(float32(n) * units[class])
		}
	}
	return copies
}

// unknown is how many cards of each class a rival is expected to hold, besides those that are known.
func (r *rival) unknown() [belief.Classes]float32 {
	cards := r.Expected
	for color := range engine.Color(engine.Colors) {
		cards[color] = max(cards[color]-float32(r.known.And(color.Set()).Len()), 0)
	}
	cards[belief.WildClass] = max(cards[belief.WildClass]-float32(r.known.And(engine.Wilds).Len()), 0)
	return cards
}

// expect is how many of each arm a rival holds, on average.
func (y *armory) expect(r *rival, unknown *[belief.Classes]float32) (expected [arms]float32) {
	for sort := range arms {
		expected[sort] = float32(r.known.And(y.cards[sort]).Len())
		for class, share := range &y.shares[sort] {
			expected[sort] += float32(share * unknown[class])
		}
	}
	return expected
}

// expectIn is the same for any cards.
func (d *Describer) expectIn(r *rival, unknown *[belief.Classes]float32, cards engine.Set) float32 {
	expected := float32(r.known.And(cards).Len())
	for card := range cards.And(d.sight.Deck().Set()).All {
		class := belief.ClassOf(card)
		expected += float32(unknown[class]*float32(d.unseen.Copies(card))) / float32(max(d.unseen.Classes[class], 1))
	}
	return expected
}
