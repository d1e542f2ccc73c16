package features

import (
	"fmt"
	"slices"
)

// Edition is the games that a network is for. Each has the classic inputs. After those, the others have their own, so that
// one number can mean two things.
type Edition uint8

// The editions. Editions is their number.
const (
	Classic Edition = iota
	Mercy
	Flip
	Editions
)

// group is a run of inputs that describe one thing.
type group struct {
	name        string
	first, size int
	most        int // true at once
}

// groups are those of each edition, in order.
var groups [Editions][]group

// declare adds a group after the others, and returns its first input. Those of the Classic edition must come first.
func (e Edition) declare(name string, size, most int) int {
	first := e.Count()
	for other := range Editions {
		if other == e || e == Classic {
			groups[other] = append(groups[other], group{name, first, size, most})
		}
	}
	return first
}

func declare(name string, size, most int) int { return Classic.declare(name, size, most) }

// Count is how many inputs the edition has.
func (e Edition) Count() int {
	if len(groups[e]) == 0 {
		return 0
	}
	last := groups[e][len(groups[e])-1]
	return last.first + last.size
}

// Count is the most that any has.
func Count() int { return max(Mercy.Count(), Flip.Count()) }

// Groups names the edition's in order, each with its size, such as "phase:56".
func (e Edition) Groups() (names []string) {
	for _, g := range groups[e] {
		names = append(names, fmt.Sprintf("%s:%d", g.name, g.size))
	}
	return names
}

// InputsOf lists the inputs of some of its Groups, in the order given.
func (e Edition) InputsOf(names []string) (inputs []int, err error) {
	left := e.Groups()
	for _, name := range names {
		i := slices.Index(left, name)
		if i < 0 {
			return nil, fmt.Errorf("its group of inputs %.40q does not fit into this build's", name)
		}
		left[i] = ""
		for n := range groups[e][i].size {
			inputs = append(inputs, groups[e][i].first+n)
		}
	}
	return inputs, nil
}

// maxTrue is how many inputs can be true at once. A test holds the groups to it.
const maxTrue = 224

// Inputs lists the inputs that are true.
type Inputs struct {
	n   int
	set [maxTrue]uint16
}

// List returns them in no particular order.
func (in *Inputs) List() []uint16 { return in.set[:in.n] }

// Clear leaves none true.
func (in *Inputs) Clear() { in.n = 0 }

// Join makes those of other true as well.
func (in *Inputs) Join(other *Inputs) { in.n += copy(in.set[in.n:], other.List()) }

func (in *Inputs) add(input int) {
	in.set[in.n] = uint16(input)
	in.n++
}
