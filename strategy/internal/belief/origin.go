package belief

import "github.com/unostrat/unostrat/strategy/internal/engine"

// origin is how a player can have come by a card since last drawing while it would have played.
type origin uint8

const (
	heldAllAlong  origin = iota // it was in the hand, so the draw was on purpose
	keptWhenDrawn               // it may be the very card that was drawn, and kept although it played
	oneCard                     // it may be one that was taken since, of so many
	twoCards
	moreCards
	anyCard // the hand is no older than that draw, or there was none
	origins
)

// newer counts, for each class, the cards that a hand has taken since its holder declined to play that class.
type newer struct {
	cards [Classes]uint8
	kept  [Classes]bool
	// sincePlay counts those taken since the last play from the hand.
	sincePlay int
}

// allNew is more than any hand that matters holds.
const allNew = 99

var nothingDeclined = newer{cards: [Classes]uint8{allNew, allNew, allNew, allNew, allNew}, sincePlay: allNew}

func (n *newer) take() {
	n.sincePlay++
	for class, cards := range n.cards {
		n.cards[class] = min(cards+1, allNew)
	}
}

// layDrawn undoes a take.
func (n *newer) layDrawn() {
	n.sincePlay--
	for class, cards := range n.cards {
		n.cards[class] = max(cards, 1) - 1
	}
}

// decline notes that the holder of size cards left those unplayed that the turn allows: the whole hand,
// or only the one just drawn.
func (n *newer) decline(turn *engine.Turn, size int, drawn bool) {
	if size == 1 && !turn.CannotFinish().Empty() || turn.Color == engine.NoColor {
		return
	}
	for _, class := range [...]int{int(turn.Color), WildClass} {
		switch {
		case class == WildClass && turn.Rules.NoWildOnWild && turn.Top.IsWild():
		case drawn:
			n.cards[class], n.kept[class] = max(n.cards[class], 1)-1, true
		default:
			n.cards[class], n.kept[class] = 0, false
		}
	}
}

// lay finds the origin of a card, and uses it up, from a hand of some size.
func (n *newer) lay(class, size int) origin {
	cards := int(n.cards[class])
	switch {
	case cards > 0:
		if n.cards[class]--; cards >= size {
			return anyCard
		}
		return keptWhenDrawn + origin(min(cards, 3))
	case n.kept[class]:
		n.kept[class] = false
		return keptWhenDrawn
	default:
		return heldAllAlong
	}
}
