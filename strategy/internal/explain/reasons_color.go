package explain

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/uno"
)

// What is worth a player's notice.
const (
	chanceEdge  = 0.08 // of the chance that a seat cannot follow
	unseenEdge  = 2    // cards
	recentPlays = 12
)

// colorsDiffer reports whether the two moves leave the others different colours to follow.
func (c *comparison) colorsDiffer() bool {
	a, b := c.a.Move.Color, c.b.ending.Move.Color
	return c.a.endsTurn() && a != b && a != engine.NoColor && b != engine.NoColor
}

// topsCompare reports whether it is known what both moves leave on top, and that is a reason to prefer one. It is not
// where a draw must end in a play, or where b alone lays a wild, which could have named any colour.
func (c *comparison) topsCompare() bool {
	turn, a, b := &c.task.Turn, c.a.Move, c.b.Move
	drawsToPlay := (a.Action == uno.Draw || b.Action == uno.Draw) && turn.Rules.DrawUntilPlayable && turn.AfterDraw() == engine.MustPlay
	return !drawsToPlay && (a.Card.IsWild() || !b.Card.NamesColor())
}

// readings covers what is known of the other hands. It says only what the player could check: a card that was seen, or
// something that a seat did. A seat that is about to go out comes first.
func (c *comparison) readings() {
	t, a, b := c.task, c.a, c.b
	if !c.topsCompare() {
		return
	}
	blocks := a.next != engine.NoSeat && a.next == b.next && a.stuck >= b.stuck+chanceEdge
	stuck := uno.Factor{Kind: uno.FactorStuck, Seat: a.next, Chance: a.stuck, OtherChance: b.stuck}
	switch {
	case a.stuck == 1 && b.stuck < 1 && t.Sight.KnowsWhole(a.next) && (blocks || a.next != b.next && b.next != engine.NoSeat):
		c.of(a, stuck)
	case blocks && c.fitsKnown():
	case blocks && c.showsBacks(a.next):
		c.of(a, stuck)
	case !c.colorsDiffer():
		c.recallRank()
	case b.endsTurn() && a.from == 0 && b.from == 0:
		next, threat := cmp.Or(a.effect.Next, t.Turn.After(0, 1)), c.threat()
		if (threat != engine.NoSeat && t.Sizes[threat] <= nearlyOut && c.read(threat) || c.read(next)) && blocks {
			c.of(a, stuck)
		}
	}
}

// showsBacks reports whether the asker has a seat's backs to go by, in Flip.
func (c *comparison) showsBacks(seat int) bool {
	backs := c.task.Sight.Backs
	return backs != nil && len(backs.Hunch(seat, c.task.Turn.Side).Cards) > 0
}

// fitsKnown names a known card that the next player can lay after b, if none plays after a, and reports whether there is one.
func (c *comparison) fitsKnown() bool {
	known, seat := c.task.Sight.Known(c.a.next), c.a.next
	fitting := func(f *facts) engine.Set {
		top := f.Move.Card
		if top == engine.NoCard {
			top = c.task.Turn.Top
		}
		return known.And(engine.Follows(top, f.Move.Color).Or(engine.Wilds))
	}
	if c.a.ending.Effect.Hands != uno.LeavesHands || c.b.ending.Effect.Hands != uno.LeavesHands || !fitting(c.a).Empty() || fitting(c.b).Empty() {
		return false
	}
	c.of(c.b, uno.Factor{Kind: uno.FactorFitsKnown, Seat: seat, Card: c.face(fitting(c.b).First())})
	return true
}

// read says how a's colour sits better with a seat than b's, and reports whether it does.
func (c *comparison) read(seat int) bool {
	sight, lacks := &c.task.Sight, &c.judge.Estimate(seat).Lacks
	lacked, held := c.a, c.b // the moves whose colours the seat is likelier to lack, and to hold
	if sight.Allied(seat) {
		lacked, held = held, lacked
	}
	if lacks[lacked.Move.Color] < lacks[held.Move.Color]+chanceEdge {
		return false
	}
	f := uno.Factor{Seat: seat, Color: c.a.move.Color, Chance: float64(lacks[c.a.Move.Color]), OtherChance: float64(lacks[c.b.Move.Color])}
	switch {
	case sight.Allied(seat) && sight.Known(seat).Meets(held.Move.Color.Set()):
		f.Kind = uno.FactorSuitsTeammate
	case !sight.Allied(seat) && (c.showsBacks(seat) || f.Chance == 1 && sight.KnowsWhole(seat)):
		f.Kind = uno.FactorLacksColor
	default:
		return c.recall(seat, lacked, position.DrewOn) || c.recall(seat, held, position.Chose) ||
			c.recall(seat, lacked, position.Left) || c.task.Sizes[seat] <= nearlyOut && c.recall(seat, held, position.Followed)
	}
	c.of(c.a, f)
	return true
}

var dealingKinds = map[position.Dealing]uno.FactorKind{
	position.DrewOn: uno.FactorDrewOn, position.Left: uno.FactorLeftColor, position.Chose: uno.FactorChose, position.Followed: uno.FactorFollowed,
}

// recall says that a seat has lately dealt in some way with the colour of a move, and reports whether it has.
func (c *comparison) recall(seat int, f *facts, wanted position.Dealing) bool {
	dealing, ago := c.task.LastDealing(seat, f.Move.Color)
	if c.task.Sight.Recall < belief.Everything || dealing != wanted || ago > recentPlays {
		return false
	}
	c.of(f, uno.Factor{Kind: dealingKinds[dealing], Seat: seat, Color: f.move.Color, Count: ago})
	return true
}

// recallRank says that the next player drew on the number that a lays, if not on that of b too.
func (c *comparison) recallRank() {
	const edge = 0.01
	t, a, b := c.task, c.a, c.b
	if a.next == engine.NoSeat || a.next != b.next || a.stuck < b.stuck+edge || !engine.Numbers.Has(a.Move.Card) || !engine.Numbers.Has(b.Move.Card) {
		return
	}
	_, too := t.DrewOnRank(a.next, b.Move.Card)
	if ago, drew := t.DrewOnRank(a.next, a.Move.Card); drew && !too && ago <= recentPlays {
		c.of(a, uno.Factor{Kind: uno.FactorDrewOnRank, Seat: a.next, Card: a.move.Card, Count: ago})
	}
}

// colors covers how well the asker can follow the colour, and how well anybody else can.
func (c *comparison) colors() {
	a, b := c.a, c.b
	if !c.colorsDiffer() || !c.topsCompare() || c.a.from != c.b.from {
		return
	}
	ours, theirs, color := a.Move.Color, b.ending.Move.Color, a.move.Color
	unseen := c.judge.Unseen()
	spun := c.task.Turn.Choice == uno.ColorChoiceRoulette
	if n := unseen.Classes[ours]; spun && n > unseen.Classes[theirs] {
		c.of(a, uno.Factor{Kind: uno.FactorPlentifulColor, Color: color, Count: n})
	}
	if a.from == 0 && b.from == 0 && !a.waits() {
		actions := engine.Actions.And(ours.Set())
		if held := a.hand.CountIn(ours.Set()); held > b.hand.CountIn(theirs.Set()) {
			c.of(a, uno.Factor{Kind: uno.FactorHoldsColor, Color: color, Count: held})
		} else if a.hand.CountIn(actions) > b.hand.CountIn(engine.Actions.And(theirs.Set())) {
			c.of(a, uno.Factor{Kind: uno.FactorHoldsAction, Color: color, Card: c.face(a.hand.Set().And(actions).First())})
		}
	}
	if n := unseen.Classes[ours]; n+unseenEdge <= unseen.Classes[theirs] && !c.has(ofReading) {
		c.of(a, uno.Factor{Kind: uno.FactorScarceColor, Color: color, Count: n})
	} else if n := unseen.CopiesIn(engine.Actions.And(ours.Set())); n+unseenEdge <= unseen.CopiesIn(engine.Actions.And(theirs.Set())) {
		c.of(a, uno.Factor{Kind: uno.FactorSafeColor, Color: color, Count: n})
	}
}
