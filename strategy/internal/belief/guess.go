package belief

import "github.com/unostrat/unostrat/strategy/internal/engine"

// maxBehind is the most faces that can be behind one.
const maxBehind = 4

// Guess is the faces that one card may have, each with its chance. It is blank where it could be any.
type Guess struct {
	faces   [maxBehind]engine.Card
	chances [maxBehind]float32
	n       uint8
}

func (g *Guess) add(face engine.Card, weight float32) {
	switch {
	case weight == 0:
	case g.n > 0 && g.faces[g.n-1] == face:
		g.chances[g.n-1] += weight
	default:
		g.faces[g.n], g.chances[g.n] = face, weight
		g.n++
	}
}

func (g *Guess) normalize() {
	sum := (g.chances[0] + g.chances[1]) + (g.chances[2] + g.chances[3])
	for i := range g.n {
		g.chances[i] /= sum
	}
}

// Blank reports whether nothing is known of the card.
func (g *Guess) Blank() bool { return g.n == 0 }

// Sure reports whether it can have only one face.
func (g *Guess) Sure() bool { return g.n == 1 }

// All yields each face and its chance.
func (g *Guess) All(yield func(engine.Card, float32) bool) {
	for i := uint8(0); i < g.n && yield(g.faces[i%maxBehind], g.chances[i%maxBehind]); i++ {
	}
}

// In is the chance that the card is one of a set.
func (g *Guess) In(cards engine.Set) (chance float32) {
	for face, share := range g.All {
		if cards.Has(face) {
			chance += share
		}
	}
	return min(chance, 1)
}

// Pick is the face that a number from 0 up to 1 falls on, in a guess that is not blank.
func (g *Guess) Pick(point float32) (picked engine.Card) {
	for face, share := range g.All {
		if picked, point = face, point-share; point < 0 {
			break
		}
	}
	return picked
}

// Hunch is a guess at each card of a hand, but for the blank ones.
type Hunch struct {
	Cards []Guess
	// Sure are the faces that the hand is sure to hold.
	Sure engine.Set
}

func (h *Hunch) add(g Guess) {
	if g.Sure() {
		h.Sure = h.Sure.Or(g.faces[0].Set())
	}
	if !g.Blank() {
		h.Cards = append(h.Cards, g)
	}
}

// Lacks is the chance that none of the cards is one of a set.
func (h *Hunch) Lacks(cards engine.Set) float32 {
	if h.Sure.Meets(cards) {
		return 0
	}
	chance := float32(1)
	for i := range h.Cards {
		if g := &h.Cards[i]; !g.Sure() {
			chance *= 1 - g.In(cards)
		}
	}
	return chance
}

// addHunch extends an estimate by the cards of a hunch.
func (e *Estimate) addHunch(h *Hunch) {
	for i := range h.Cards {
		var c chances
		for face, share := range h.Cards[i].All {
			c[ClassOf(face)] += share
		}
		for class, chance := range c {
			e.Expected[class] += chance
			e.Lacks[class] *= max(1-chance, 0)
		}
	}
}
