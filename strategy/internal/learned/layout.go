package learned

import (
	"fmt"
	"strings"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
	"github.com/unostrat/unostrat/strategy/internal/modelfile"
)

// Layout is the shape of a stored network. One with fewer units or groups of inputs fits into this
// build's with zeros for the rest, and gives the same answers there.
type Layout struct {
	Width, Narrow, Heads int
	// Inputs has this build's input for each stored row.
	Inputs []int
	// OnlyExperts says that of all the evidence, the file has just the signs of experts.
	OnlyExperts bool
	// Clues is how many of those it has otherwise, and Traits how many of them also show traits.
	Clues, Traits int
}

const unitsText = "width=%d narrow=%d heads=%d"

// OwnHeader describes the files that this build writes for a kind of model, such as
// "duel width=256 narrow=32 heads=4 phase:56 table:21 ...".
func OwnHeader(kind Kind) string {
	return fmt.Sprintf("%v "+unitsText+" %s", kind, net.Width, net.Narrow, net.Heads, strings.Join(kind.Edition().Groups(), " "))
}

// OwnLayout is this build's for a kind of model.
func OwnLayout(kind Kind) Layout {
	inputs, _ := kind.Edition().InputsOf(kind.Edition().Groups())
	return Layout{Width: net.Width, Narrow: net.Narrow, Heads: net.Heads, Inputs: inputs, Clues: kind.clues(), Traits: kind.clues()}
}

func (k Kind) clues() int {
	if k.Edition() != features.Mercy {
		return belief.ClassicClues
	}
	return len(belief.Evidence{}.Clues)
}

// ReadLayout refuses a file that is for another kind of model, or does not fit into this build.
func ReadLayout(f *modelfile.File, kind Kind) (l Layout, err error) {
	header, err := migrate(f, kind)
	if err != nil {
		return l, err
	}
	if l.OnlyExperts, l.Clues = f.Version <= 2, kind.clues(); f.Version > 3 {
		l.Traits = l.Clues
	}
	var stored string
	if _, err := fmt.Sscanf(header, "%s "+unitsText+" ", &stored, &l.Width, &l.Narrow, &l.Heads); err != nil {
		return l, fmt.Errorf("the header has %.80q in place of a layout", header)
	}
	if stored != kind.String() {
		return l, errOtherKind(stored)
	}
	within := func(n, most int) bool { return n > 0 && n <= most }
	if !within(l.Width, net.Width) || l.Width%2 != 0 || !within(l.Narrow, net.Narrow) || !within(l.Heads, net.Heads) {
		return l, fmt.Errorf("its network ("+unitsText+") does not fit into this build's ("+unitsText+")",
			l.Width, l.Narrow, l.Heads, net.Width, net.Narrow, net.Heads)
	}
	l.Inputs, err = kind.Edition().InputsOf(strings.Fields(header)[4:])
	return l, err
}

func errOtherKind(stored string) error {
	return fmt.Errorf("it holds a %.20s model, so the file has the wrong name", stored)
}
