package combined

import (
	"math"
	"slices"
	"strconv"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/wording"
	"github.com/unostrat/unostrat/strategy/uno"
)

// conclude writes the notes into the report.
func (c *Evaluator) conclude() {
	best := &c.notes[0]
	for i := range c.notes {
		if n := &c.notes[i]; !n.shunned && n.Merit > best.Merit {
			best = n
		}
	}
	for i := range c.notes {
		f, n := &c.report.Findings[i], &c.notes[i]
		f.Score, f.Win, f.Margin = c.score(n, best), n.Win, c.margin(n, best)*c.report.ScorePerWin
		if n.wins {
			f.Wins, f.Preference = true, 1
		}
		for _, next := range n.rest {
			c.report.Expect(f, 0, next)
		}
		if n.Samples > 0 {
			c.report.ExpectLine(c.Task, f, n.Line.Steps())
		}
		if n.mixed && c.mix.bluff >= 0.005 && c.mix.challenge < 0.995 { // otherwise there is no mix to speak of
			c.explainMix(f)
		} else {
			wording.Move(c.Task, c.report, f)
		}
		switch {
		case c.Turn.WinnerAfter(f.Move, &c.Hand) != engine.NoSeat:
			c.report.Say(f, ".")
		case n.wins && !c.emptiesHand(n):
			c.report.Say(f, "; knocks the last opponent out.")
		case n.wins:
			c.report.Say(f, "; goes out before anyone else plays.")
		case n.computed && n.Win > 0 && n.Win < 1:
			c.explainDefeat(f, n)
		default:
			c.explainProspects(f, n)
		}
	}
}

// score is a move's merit with the best move's toll given back, so that the best move's score is what the asker may
// expect of its objective. A chance is scaled, so that it stays above 0, and a sure loss at 0.
func (c *Evaluator) score(n, best *note) float64 {
	switch {
	case best.toll == 0:
		return c.Goal.Score(n.Merit, c.Turn.Seats)
	case c.Goal.Objective == goal.Win:
		return n.Merit / best.Merit * best.Win
	default:
		return c.Goal.Score(n.Merit+best.toll, c.Turn.Seats)
	}
}

// emptiesHand reports whether a move and what follows it by force lay every card.
func (c *Evaluator) emptiesHand(n *note) bool {
	hand := c.Hand
	for _, m := range slices.Concat([]engine.Move{n.Move}, n.rest) {
		if m.Action == uno.Play {
			hand.Lay(m.Card)
		}
	}
	return hand.Size() == 0
}

// margin is half the 95% interval of a move's distance from the best, in merit.
func (c *Evaluator) margin(n, best *note) float64 {
	switch {
	case n == best || n.wins && best.wins:
		return 0
	case n.computed || best.computed:
		return c.doubts.LevelMargin()
	case n.Samples > 0 && best.Samples > 0:
		return max(n.Margin, best.Margin)
	default:
		return c.doubts.BlindMargin(best.Merit - n.Merit)
	}
}

// explainDefeat is for a move that leaves the next player a known way out.
func (c *Evaluator) explainDefeat(f *evaluator.Finding, n *note) {
	next, cards := c.Turn.Settled(n.Move, &c.Hand), "a known card"
	if c.Sight.SizeAfter(n.Move, &next, next.Next) > 1 {
		cards = "known cards"
	}
	c.report.Say(f, "; ", c.Who(c.CallerSeats[next.Next]), " then goes out with ", cards)
	if n.Move.Action == uno.Draw && c.Turn.Debt == 0 {
		c.report.Say(f, ", unless the draw brings a defence; wins ", wording.Chance(n.Win), "%")
	}
	c.report.Say(f, ".")
}

func (c *Evaluator) explainProspects(f *evaluator.Finding, n *note) {
	const worthSaying = 0.4
	acts := f.Move.Action == uno.Play || f.Move.Action == uno.NameColor
	if e := c.Turn.Foresee(f.Move, &c.Hand); acts && !n.computed && e.Next != 0 && e.Debt == 0 &&
		e.Choice == uno.NoColorChoice && n.outlook.Stuck >= worthSaying {
		c.report.Say(f, "; ", c.Who(c.CallerSeats[n.outlook.Next]), " is ", wording.Chance(float64(n.outlook.Stuck)), "% likely to be stuck")
	}
	switch c.Goal.Objective {
	case goal.Points:
		c.report.Say(f, "; worth ", strconv.Itoa(int(math.Round(f.Score))), " points")
	case goal.Match:
		c.report.Say(f, "; wins the match ", wording.Chance(f.Score), "%")
	case goal.Place:
		c.report.Say(f, "; finishes in place ")
		c.report.SayNumber(f, -f.Score, 1)
		c.report.Say(f, " on average")
	default:
		c.report.Say(f, "; wins ", wording.Chance(n.Win), "%")
	}
	if n.Samples > 0 {
		c.report.Say(f, ", checked on ", strconv.Itoa(n.Samples), " deals")
	}
	if n.shunned && c.Goal.Style == goal.Natural {
		c.report.Say(f, "; a natural player plays a card instead")
	} else if n.shunned {
		c.report.Say(f, "; a play comes first, so that the game moves on")
	}
	c.report.Say(f, ".")
}

func (c *Evaluator) explainMix(f *evaluator.Finding) {
	bluff, challenge := wording.Percent(float32(c.mix.bluff)), wording.Percent(float32(c.mix.challenge))
	switch f.Move.Action {
	case uno.Play:
		c.report.Say(f, "Bluffs, naming ", f.Move.Color.Unpack().String(), "; the mix is to bluff ", bluff, "% of the time, against ", challenge, "% challenges")
		return
	case uno.Challenge:
		c.report.Say(f, "Challenges")
	default:
		wording.Move(c.Task, c.report, f)
	}
	c.report.Say(f, "; the mix is to challenge ", challenge, "% of the time, against ", bluff, "% bluffs")
}
