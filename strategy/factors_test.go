package strategy

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// trial holds the statements about a position against the open table.
type trial struct {
	table   *engine.Table
	request *Request
	ranking *Ranking
}

// after is the table once a move is made. A debt that it leaves is still owed.
func (c *trial) after(m uno.Move) *engine.Table {
	moves, next := c.table.Moves(nil), new(engine.Table)
	next.CopyFrom(c.table)
	next.Apply(moves[slices.IndexFunc(moves, func(l engine.Move) bool { return l.Unpack() == m })])
	if next.Stage == engine.Jumping {
		next.Seat, next.Stage = int(next.Due), engine.InTurn
	}
	return next
}

func (c *trial) ranked(m uno.Move) *RankedMove {
	return &c.ranking.Moves[slices.IndexFunc(c.ranking.Moves, func(r RankedMove) bool { return r.Move == m })]
}

// left is the asker's cards without the one that a move lays.
func (c *trial) left(m uno.Move) *engine.Hand {
	hand := *c.table.Hand()
	if m.Action == uno.Play {
		hand.Lay(engine.PackCard(m.Card))
	}
	return &hand
}

// since is the history from so many plays ago, and the colour in force at its start.
func (c *trial) since(plays int) (events []uno.Event, play uno.Event) {
	history := c.request.View.History
	for i := len(history) - 1; i >= 0; i-- {
		if history[i].Type == uno.EventPlay {
			if plays--; plays < 0 {
				return history[i+1:], history[i]
			}
		}
	}
	return history, uno.Event{}
}

// layFromHand reports whether a seat plays a card of a colour that it has not just drawn.
func layFromHand(events []uno.Event, seat int, color uno.Color) bool {
	for i, e := range events {
		if e.Seat == seat && e.Card.Color == color && (i == 0 || events[i-1].Type != uno.EventDraw || events[i-1].Seat != seat) {
			return true
		}
	}
	return false
}

func (c *trial) holds(f uno.Factor) bool {
	t, me := c.table, c.table.Seat
	seat, next := (me+f.Seat)%t.Seats, c.after(f.Move)
	mine, color := c.left(f.Move), engine.PackColor(f.Color).Set()
	teammate := slices.Contains(c.request.View.Teammates, f.Seat)
	switch f.Kind {
	case uno.FactorLeads, uno.FactorTossUp:
		other := c.ranked(f.Other)
		close := f.Gap <= f.Margin
		return f.Move == c.ranking.Moves[0].Move && f.Gap == c.ranking.Moves[0].Score-other.Score && f.Margin == other.Margin &&
			(close || f.Kind == uno.FactorLeads)
	case uno.FactorOnlyMove:
		return !slices.ContainsFunc(c.ranking.Moves[1:], func(m RankedMove) bool { return m.Factors[0].Kind != uno.FactorHeldBack })
	case uno.FactorHeldBack:
		return f.Move.Action != uno.Play && !t.Playable(t.Hand()).Empty()
	case uno.FactorGoesOut:
		return len(c.ranked(f.Move).Plan) == f.Count && alwaysWins(t, me, c.ranked(f.Move).Plan)
	case uno.FactorHandsOver, uno.FactorTeammateGoesOut:
		if next.Seat == me && next.Debt > 0 {
			next.Apply(next.Plain(uno.Draw))
		}
		return teammate == (f.Kind == uno.FactorTeammateGoesOut) && next.Seat == seat && next.Hand().Size() == 1 && next.Playable(next.Hand()) == engine.PackCard(f.Card).Set()
	case uno.FactorKnockedOut:
		return next.IsOut(me) || next.Seat == me && next.Playable(next.Hand()).Empty() && t.KnocksOut(mine.Size()+next.Debt)
	case uno.FactorStops:
		return t.Hands[seat].Size() == f.Count && (next.Seat != seat || next.Debt > 0 || next.Over())
	case uno.FactorTakesHand:
		return next.Hands[me].Size() == f.Count && (f.Seat == 0 || next.Hands[me] == t.Hands[seat])
	case uno.FactorShedsColor:
		return t.Hand().Size()-mine.Size() == f.Count && f.Count > 1 && f.Move.Card.Color == f.Color
	case uno.FactorSpins:
		return next.Seat == seat && next.Choice == uno.ColorChoiceRoulette
	case uno.FactorPlentifulColor:
		return t.Choice == uno.ColorChoiceRoulette && f.Move.Color == f.Color && c.unseen(color) == f.Count &&
			f.Count > c.unseen(engine.PackColor(f.Other.Color).Set())
	case uno.FactorKnocksOut:
		return next.IsOut(seat) || next.Seat == seat && max(next.Debt, 1) == f.Count && t.KnocksOut(next.Hand().Size()+f.Count)
	case uno.FactorRebounds:
		return next.Seat == me && next.Debt == f.Count || next.IsOut(me) || next.Hands[me].Size() == mine.Size()+t.Draws(mine.Size(), f.Count)
	case uno.FactorGivesAway:
		return next.Winner == seat && !teammate
	case uno.FactorPutsDebt:
		return next.Seat == seat && next.Debt == f.Count || next.IsOut(seat) ||
			next.Hands[seat].Size() == t.Hands[seat].Size()+t.Draws(t.Hands[seat].Size(), f.Count)
	case uno.FactorKeepsTurn:
		return next.Over() || next.Seat == me && (next.Hands[me] != *mine || mine.CountIn(next.Playable(mine)) == f.Count)
	case uno.FactorSparesTeammate:
		return teammate && next.Hands[seat].Size() >= 1 &&
			(f.Move.Action != uno.Play || next.Seat == seat && next.Debt == 0 || next.Stage != engine.InTurn || next.Over())
	case uno.FactorKeeps:
		return f.Other.Card == f.Card && mine.Count(engine.PackCard(f.Card)) > 0 && (!f.Card.Rank.IsNumber() || t.Rules.HandEffect(f.Card.Rank) != uno.LeavesHands)
	case uno.FactorKeepsBridge:
		card := engine.PackCard(f.Card)
		return f.Other.Card == f.Card && mine.Count(card) > 0 && f.Color != f.Card.Color && mine.Set().And(color).Meets(engine.OfRank(card))
	case uno.FactorStuck:
		return f.Chance > f.OtherChance && f.OtherChance >= 0 && f.Chance <= 1 && (f.Move.Action == uno.Draw || next.Seat == seat || next.Out != t.Out)
	case uno.FactorDrewOn:
		events, play := c.since(f.Count)
		drew := slices.IndexFunc(events, func(e uno.Event) bool { return e.Seat == f.Seat && e.Type == uno.EventDraw })
		laid := slices.IndexFunc(events, func(e uno.Event) bool { return e.Type == uno.EventPlay })
		return f.Move.Color == f.Color && (play.Color == f.Color || play.Type == uno.NoEvent) && drew >= 0 && (laid < 0 || drew < laid) &&
			!layFromHand(events, f.Seat, f.Color)
	case uno.FactorLeftColor:
		events, play := c.since(f.Count)
		_, before := c.since(f.Count + 1)
		return f.Move.Color == f.Color && play.Seat == f.Seat && play.Color != f.Color && !layFromHand(events, f.Seat, f.Color) &&
			(before.Color == f.Color || before.Type == uno.NoEvent)
	case uno.FactorFollowed:
		events, play := c.since(f.Count)
		return f.Move.Color == f.Color && play.Seat == f.Seat && play.Card.Color == f.Color &&
			!slices.ContainsFunc(events, func(e uno.Event) bool { return e.Seat == f.Seat && e.Type == uno.EventPlay })
	case uno.FactorFitsKnown:
		if f.Move.Action == uno.Draw {
			return engine.Follows(t.Top, t.Color).And(t.Hands[seat].Set()).Has(engine.PackCard(f.Card))
		}
		return next.Seat == seat && next.Hands[seat].Count(engine.PackCard(f.Card)) > 0 &&
			(f.Card.IsWild() || next.Playable(next.Hand()).Has(engine.PackCard(f.Card)) || next.Hand().Size() == 1) || next.Out != t.Out
	case uno.FactorDrewOnRank:
		events, play := c.since(f.Count)
		return f.Move.Card == f.Card && play.Card.Rank == f.Card.Rank &&
			slices.ContainsFunc(events, func(e uno.Event) bool { return e.Seat == f.Seat && e.Type == uno.EventDraw }) &&
			!slices.ContainsFunc(events, func(e uno.Event) bool { return e.Seat == f.Seat && e.Card.Rank == f.Card.Rank })
	case uno.FactorTakesCard:
		return next.Hands[me] == t.Hands[seat] && t.Hands[seat].Count(engine.PackCard(f.Card)) > 0
	case uno.FactorOutdone:
		best := c.ranking.Moves[0]
		return f.Other == best.Move && f.Move != best.Move && f.Move != best.Factors[0].Other
	case uno.FactorChose:
		_, play := c.since(f.Count)
		_, before := c.since(f.Count + 1)
		return f.Move.Color == f.Color && play.Seat == f.Seat && play.Color == f.Color && (play.Card.IsWild() || before.Color != f.Color)
	case uno.FactorHoldsColor:
		return f.Move.Color == f.Color && mine.CountIn(color) == f.Count
	case uno.FactorKeepsColors:
		return mine.CountIn(color) == 1 && c.left(f.Other).CountIn(color) == 0
	case uno.FactorShedsCard:
		return next.Hands[me].Size() == f.Count || next.IsOut(me) || f.Move.Action == uno.Challenge
	case uno.FactorShedsPoints:
		return f.Move.Card.Points() == f.Count && f.Count > f.Other.Card.Points()
	case uno.FactorNoHurry:
		return slices.Min(c.request.View.Opponents) == f.Count && f.Move.Action != uno.Play
	case uno.FactorMayDraw:
		return c.isShare(f.Chance, engine.Actions.Or(engine.Wilds), engine.AllCards)
	case uno.FactorCatchesBluff:
		return f.Move.Action == uno.Challenge && (f.Chance < 1 || next.Hands[me].Size() == t.Hand().Size())
	case uno.FactorNothingPlays:
		return t.Playable(t.Hand()).Empty()
	case uno.FactorOnlyCard:
		return t.Playable(t.Hand()) == engine.PackCard(f.Move.Card).Set()
	case uno.FactorAlike:
		return f.Move.Card.Rank.IsNumber() && f.Other.Card.Rank.IsNumber() && f.Move.Color == f.Other.Color
	case uno.FactorNearlyOut:
		return t.Hands[seat].Size() == f.Count && f.Count <= 2
	case uno.FactorFeedsTeammate:
		return teammate && (next.Seat == seat || next.Debt > 0 || next.Over())
	case uno.FactorSuitsTeammate:
		return teammate && f.Move.Color == f.Color && f.Chance < f.OtherChance
	case uno.FactorLacksColor:
		return !teammate && f.Move.Color == f.Color && f.Chance > f.OtherChance
	case uno.FactorLosesHand:
		return next.Hands[me].Size() == f.Count && f.Count > c.left(f.Other).Size()
	case uno.FactorSkips:
		return next.Seat != seat && next.Step == t.Step && (t.Stage == engine.Jumping || t.After(me, 1) == seat)
	case uno.FactorDelays:
		return t.Hands[seat].Size() == f.Count && f.Count == c.fewest() && (f.Move.Action != uno.Play || f.Other.Action != uno.Play ||
			turnsBefore(next, seat) > turnsBefore(c.after(f.Other), seat))
	case uno.FactorBluffs:
		return f.Move.Card.Rank == uno.WildDrawFour && t.Hand().CountIn(t.Color.Set()) > 0 && t.Rules.WildDrawFour == uno.WildDrawFourChallenge
	case uno.FactorLaysRun:
		run := next.Playable(mine)
		return next.Stage == engine.Running && 1+mine.CountIn(run) == f.Count && run.Meets(color)
	case uno.FactorKeepsRun:
		return f.Other.Card == f.Card && mine.CountIn(t.RunFollowers(engine.PackCard(f.Card))) == f.Count
	case uno.FactorShedsTwin:
		return f.Move.Card == f.Card && mine.Count(engine.PackCard(f.Card)) > 0
	case uno.FactorShedsLoner:
		return f.Move.Card.Color == f.Color && mine.CountIn(color) == 0 && c.left(f.Other).CountIn(engine.PackColor(f.Other.Color).Set()) > 0
	case uno.FactorKeepsOptions:
		return f.Chance > f.OtherChance && c.isShare(f.Chance, followedBy(mine), engine.Colored) &&
			c.isShare(f.OtherChance, followedBy(c.left(f.Other)), engine.Colored)
	case uno.FactorRareNumber:
		matches := func(card uno.Card) int {
			return c.unseen(engine.OfRank(engine.PackCard(card)).Without(engine.PackCard(card).Set()))
		}
		return f.Move.Card == f.Card && matches(f.Card) == f.Count && f.Count < matches(f.Other.Card)
	case uno.FactorHoldsAction:
		return f.Move.Color == f.Color && mine.Set().And(color).And(engine.Actions).Has(engine.PackCard(f.Card))
	case uno.FactorScarceColor, uno.FactorSafeColor:
		cards := engine.Colored
		if f.Kind == uno.FactorSafeColor {
			cards = engine.Actions
		}
		return f.Move.Color == f.Color && c.unseen(cards.And(color)) == f.Count &&
			(f.Count < c.unseen(cards.And(engine.PackColor(f.Other.Color).Set())) || c.after(f.Other).Stage == engine.Running)
	}
	return false
}

// unseen is how many of some cards are in the deck and the other hands.
func (c *trial) unseen(cards engine.Set) (n int) {
	t := c.table
	for _, card := range t.Deck.Cards {
		if cards.Has(card) {
			n++
		}
	}
	for seat := range t.Hands {
		n += t.Hands[seat].CountIn(cards)
	}
	return n - t.Hand().CountIn(cards)
}

func (c *trial) isShare(share float64, part, whole engine.Set) bool {
	return math.Abs(share-float64(c.unseen(part))/float64(c.unseen(whole))) < 1e-9
}

// fewest is the cards of the shortest opponent.
func (c *trial) fewest() int {
	fewest := math.MaxInt
	for i, size := range c.request.View.Opponents {
		if !slices.Contains(c.request.View.Teammates, i+1) {
			fewest = min(fewest, size)
		}
	}
	return fewest
}

// turnsBefore counts those that come before a seat's. Whoever owes cards has none.
func turnsBefore(t *engine.Table, seat int) (n int) {
	for at := t.Taken(t.Standing()).Next; at != seat && n < t.Seats; at = t.After(at, 1) {
		n++
	}
	return n
}

// followedBy is the coloured cards on which a coloured card of a hand plays.
func followedBy(hand *engine.Hand) (tops engine.Set) {
	for card := range engine.Colored.All {
		if engine.Follows(card, card.Color()).And(hand.Set()).Meets(engine.Colored) {
			tops = tops.Or(card.Set())
		}
	}
	return tops
}

var languages = []string{"en", "es", "pt", "de", "zh", "zh-Hant"}

// unfit finds what a hint must not have: a card's code, a seat's number, a percentage, or a gap left empty.
var unfit = regexp.MustCompile(`\b[RYGB][-0-9]|Wild-|seat \d|%|{|  |^[ :：]| [.,:]|[:：][.。]`)

// unfinished finds a plural of 1, or a statement that has no words.
var unfinished = regexp.MustCompile(`(^|[^.\w])1 (red |yellow |green |blue )?(cards|plays)|  | [.,]|{`)

// repeats reports whether a statement comes twice.
func repeats(factors []uno.Factor) bool {
	for i, f := range factors {
		if slices.ContainsFunc(factors[:i], func(g uno.Factor) bool { return g.Kind == f.Kind && g.Move == f.Move }) {
			return true
		}
	}
	return false
}

func TestEveryStatementIsTrueOfThePosition(t *testing.T) {
	rng, seen := engine.NewRand(3, 0), map[uno.FactorKind]bool{}
	positions, bare := 0, 0
	for game := range 240 {
		table, rules := &engine.Table{Logging: true}, uno.Rules{}
		if game%2 == 0 {
			rules = enginetest.RandomRules(&rng)
		} else if game%4 == 3 {
			rules = enginetest.NoMercy
			rules.LastZeroRotates = true
		}
		table.Deal(rules, 2+rng.Intn(3), engine.OnNumber, engine.Rand(rng.Uint64()))
		if game == 3 { // a last 0 is rare
			zero := engine.NewCard(table.Color, 0)
			table.Deck.Cards, table.Hands[0] = table.Hands[0].AppendTo(table.Deck.Cards), engine.Hand{}
			table.Deck.Cards = slices.Delete(table.Deck.Cards, slices.Index(table.Deck.Cards, zero), slices.Index(table.Deck.Cards, zero)+1)
			table.Hands[0].Add(zero)
		}
		for n := 0; n < 60 && !table.Over() && table.Out == 0; n++ {
			r := Request{
				Rules: table.Rules, Budget: Budget{MaxNodes: 1}, Explain: true, Objective: Objective(game % 5 / 4),
				Style: Style(game % 7 / 6), Evaluator: Evaluator(n % 9 / 7 * (1 + n%2)), Language: languages[n%2*(n/2%len(languages))],
			}
			if enginetest.View(table, &r.View); game%3 == 0 {
				r.View.Known = []uno.KnownCard{{Seat: 1, Card: table.Hands[(table.Seat+1)%table.Seats].Set().First().Unpack()}}
			}
			if game%4 == 1 && table.Seats > 2 {
				r.View.Teammates = []int{1}
			}
			c := trial{table, &r, rankedBy(t, r.Evaluator, r)}
			for _, m := range c.ranking.Moves {
				for _, f := range m.Factors {
					if seen[f.Kind] = true; !c.holds(f) {
						t.Fatalf("%s\n%+v is not true of %+v under %+v", m.Comparison, f, r.View, r.Rules)
					}
				}
				if strings.Contains(m.Comparison, "100%") || unfinished.MatchString(m.Comparison+m.Reason) || strings.Contains(m.Comparison, "%!") ||
					strings.Contains(m.Comparison, "toss-up") != (m.Factors[0].Kind == uno.FactorTossUp) {
					t.Fatal(m.Comparison)
				}
				if words := len(strings.Fields(m.Hint)); words > 25 || words == 0 || unfit.MatchString(m.Hint) || repeats(m.Factors) {
					t.Fatalf("%s\n%s", m.Hint, m.Comparison)
				}
			}
			if fault := c.faultOfHint(); fault != "" {
				t.Fatalf("%s\n%s\n%s: in %+v under %+v", c.ranking.Moves[0].Hint, c.ranking.Moves[0].Comparison, fault, r.View, r.Rules)
			}
			if best := c.ranking.Moves[0]; best.Factors[0].Kind == uno.FactorHeldBack {
				t.Fatal(best.Comparison)
			} else if positions++; len(best.Factors) == 1 {
				bare++
			}
			table.Apply(policy.ThumbMove(table, &rng))
		}
	}
	for kind := uno.FactorLeads; kind <= uno.LastFactor; kind++ {
		if ofFlip := kind >= uno.FactorFlipBlocks && kind <= uno.FactorDrawsBack; !seen[kind] && !ofFlip {
			t.Errorf("met no factor of kind %d", kind)
		}
	}
	if bare*10 > positions {
		t.Errorf("%d of %d best moves have no reason", bare, positions)
	}
}
