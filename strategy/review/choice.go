package review

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// choice is a verdict as it bears on the move that was made.
type choice struct {
	*Verdict
	// options are those that the player could choose among, best first. A colour or a target that was
	// not the player's choice is left out, and valued as the best would be.
	options []Option
	// played is the move made, or nil if it is not among them, and index its place in the verdict.
	played   *Option
	index    int
	lastCard bool
}

func choiceOf(v *Verdict, m track.Moment, view *uno.View) *choice {
	own := func(move uno.Move) uno.Move {
		if m.ForcedColor {
			move.Color = uno.NoColor
		}
		if m.ForcedTarget {
			move.Target = 0
		}
		return move
	}
	c, made := &choice{Verdict: v, options: make([]Option, 0, len(v.Options)), lastCard: len(view.Hand) == 1}, own(m.Move)
	if m.DeckEmpty && made.Action == uno.Pass && !slices.ContainsFunc(v.Options, func(o Option) bool { return o.Action == uno.Pass }) {
		made.Action = uno.Draw
	}
	for i, o := range v.Options {
		o.Move = own(o.Move)
		if (m.ForcedColor || m.ForcedTarget) && slices.ContainsFunc(c.options, func(better Option) bool { return better.Move == o.Move }) {
			continue
		}
		c.options = append(c.options, o)
		// A last wild may go without a colour.
		if c.played == nil && o.Action == made.Action && o.Card == made.Card && o.Target == made.Target && (made.Color == uno.NoColor || o.Color == made.Color) {
			c.played, c.index = &o, i
		}
	}
	return c
}

// lossOf is what an option gives away less so many of its margins, in wins.
func (c *choice) lossOf(o *Option, margins float64) float64 {
	return max(c.Options[0].Score-o.Score-float64(margins*o.Margin), 0) / c.PerWin
}

func (c *choice) grade() Grade {
	const negligible = 0.001
	if c.lossOf(c.played, 0) < negligible {
		return Best
	}
	return gradeOf(c.lossOf(c.played, 1))
}

// inDoubt reports whether only the margin spares the move a worse grade.
func (c *choice) inDoubt() bool {
	return gradeOf(c.lossOf(c.played, 0)) > gradeOf(c.lossOf(c.played, 1))
}

// rival is the place in the verdict of the move that a player would most likely have made instead of the best, or 0 if
// nobody would have missed the best: nobody needs telling to play the one card that plays, or a last one.
func (c *choice) rival() int {
	best := c.Options[0]
	if !best.plays() {
		return min(1, len(c.Options)-1)
	}
	if c.lastCard {
		return 0
	}
	if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.plays() && o.Card != best.Card }); i > 0 {
		return i
	}
	return 1 + slices.IndexFunc(c.Options[1:], Option.plays)
}

// sureLead is the least by which the move made beats its rival, in wins. It is 0 unless that move is the best.
func (c *choice) sureLead() float64 {
	if c.index > 0 {
		return 0
	}
	return c.lossOf(&c.Options[c.rival()], 1)
}

// stake is what the worst move would have lost. Half a margin is about a standard
// error: to take that off each leaves nothing at stake between moves that differ only by noise.
//
// Nobody earns anything by not drawing, so where a card plays, playing none counts only if it was chosen.
func (c *choice) stake() (most float64) {
	const noise = 0.5
	plays := slices.ContainsFunc(c.options, Option.plays)
	most = c.lossOf(c.played, noise)
	for i := range c.options {
		if o := &c.options[i]; o.Action == uno.Play || !plays {
			most = max(most, c.lossOf(o, noise))
		}
	}
	return most
}
