package engine

import (
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/uno"
)

func TestEveryCardHasAPlaceAndAKeyOfItsOwn(t *testing.T) {
	keys := map[uint64]uno.Card{NoCard.Key(): {}}
	for rank := uno.Zero; rank <= uno.LastRank; rank++ {
		for color := uno.Red; color <= uno.Blue; color++ {
			face := uno.Card{Color: color, Rank: rank}.Face()
			card := PackCard(face)
			if other, taken := keys[card.Key()]; card.Unpack() != face || !AllCards.Has(card) || taken && other != face {
				t.Errorf("%v is at %d, which holds %v and has the key of %v", face, card, card, other)
			}
			if keys[card.Key()] = face; !face.IsWild() && (card.Rank() >= Ranks || NewCard(PackColor(color), card.Rank()) != card) {
				t.Errorf("%v has the rank %d", face, card.Rank())
			}
		}
	}
}

func TestASetAgreesWithAListOverBothWords(t *testing.T) {
	rng := NewRand(1, 0)
	for range 2000 {
		var set Set
		var list []Card
		for range 1 + rng.Intn(12) {
			card := Card(rng.Intn(Faces >> rng.Intn(2)))
			set, list = set.Or(card.Set()), append(list, card)
		}
		slices.Sort(list)
		list = slices.Compact(list)
		lot := uint32(rng.Uint64())
		if !slices.Equal(slices.Collect(set.All), list) || !slices.Equal(slices.Collect(set.Rest().All), list[1:]) || set.Len() != len(list) ||
			set.First() != list[0] || set.Last() != list[len(list)-1] || set.Pick(lot) != list[uint64(lot)*uint64(len(list))>>32] {
			t.Fatalf("%#x is not %d", set, list)
		}
	}
}
