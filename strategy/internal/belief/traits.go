package belief

// Trait is a habit that some casual players have, and that their acts can show.
type Trait uint8

// The traits. Traits is their number.
const (
	SpendsWilds  Trait = iota // lays a wild although another card plays
	HoldsWilds                // draws, or keeps a drawn wild, sooner than spend one
	LikesActions              // lays an action card before a number
	KeepsColor                // follows the colour sooner than change it
	Traits
)

// Leanings multiply the odds that a seat has each trait, if its player is a casual one.
type Leanings [Traits]float32

// NoLeanings are those of a seat that has shown nothing.
var NoLeanings = Leanings{1, 1, 1, 1}

// weigh takes in the factors of an act's clues. It stops well short of certainty.
func (l *Leanings) weigh(factors *[clueCount]Leanings, clues *Clues) {
	const most = 30
	a, b, c := &factors[clues[0]], &factors[clues[1]], &factors[clues[2]]
	d, e, f := &factors[clues[3]], &factors[clues[4]], &factors[clues[5]]
	for i := range l {
		odds := l[i] * a[i] * (b[i] * c[i]) * (d[i] * e[i] * f[i])
		if odds > most {
			odds = most
		} else if odds < 1.0/most {
			odds = 1.0 / most
		}
		l[i] = odds
	}
}

// Leans is how many ways LeanOf tells apart.
const Leans = 4

// LeanOf grades one of some Leanings: well against, against, for, or well for. It is not ok for one that says little.
func LeanOf(odds float32) (lean int, ok bool) {
	switch {
	case odds < 1.0/4:
		return 0, true
	case odds < 1.0/1.6:
		return 1, true
	case odds > 4:
		return 3, true
	default:
		return 2, odds > 1.6
	}
}

// Leanings are those of a seat, after all that it has done.
func (m *Memory) Leanings(seat int) *Leanings { return &m.players[seat].leanings }

// Leanings are what the mover has made of another seat's habits.
func (s *Sight) Leanings(seat int) *Leanings {
	if s.Recall < Everything {
		return &NoLeanings
	}
	return s.Memory.Leanings(seat)
}
