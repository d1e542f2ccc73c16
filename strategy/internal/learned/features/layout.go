package features

import (
	"fmt"
	"slices"
)

// group is a run of inputs that describe one thing.
type group struct {
	name        string
	first, size int
	most        int // true at once
}

var groups []group

// declare adds a group after the others, and returns its first input.
func declare(name string, size, most int) int {
	groups = append(groups, group{name, Count(), size, most})
	return Count() - size
}

// Count is how many inputs there are.
func Count() int {
	if len(groups) == 0 {
		return 0
	}
	last := groups[len(groups)-1]
	return last.first + last.size
}

// ClassicCount is how many come before those that only an extended deck makes true.
func ClassicCount() int { return inLaterRule }

// Groups names the groups of the first so many inputs in order, each with its size, such as "phase:56".
func Groups(count int) (names []string) {
	for _, g := range groups {
		if g.first < count {
			names = append(names, fmt.Sprintf("%s:%d", g.name, g.size))
		}
	}
	return names
}

// InputsOf lists the inputs of some of the [Groups], in the order given.
func InputsOf(names []string) (inputs []int, err error) {
	left := Groups(Count())
	for _, name := range names {
		i := slices.Index(left, name)
		if i < 0 {
			return nil, fmt.Errorf("its group of inputs %.40q does not fit into this build's", name)
		}
		left[i] = ""
		for n := range groups[i].size {
			inputs = append(inputs, groups[i].first+n)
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
