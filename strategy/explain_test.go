package strategy

import (
	"math"
	"reflect"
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
		hand.Remove(engine.PackCard(m.Card))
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

func (c *trial) holds(f uno.Factor) bool {
	t, me := c.table, c.table.Seat
	seat, next := (me+f.Seat)%t.Seats, c.after(f.Move)
	mine, color := c.left(f.Move), engine.PackColor(f.Color).Set()
	switch f.Kind {
	case uno.FactorLeads, uno.FactorTossUp:
		other := c.ranked(f.Other)
		close := f.Gap <= f.Margin
		return f.Move == c.ranking.Moves[0].Move && f.Gap == c.ranking.Moves[0].Score-other.Score && f.Margin == other.Margin &&
			(close || f.Kind == uno.FactorLeads)
	case uno.FactorOnlyMove:
		return len(t.Moves(nil)) == 1
	case uno.FactorHeldBack:
		return f.Move.Action != uno.Play && t.Playable(t.Hand()) != 0
	case uno.FactorGoesOut:
		return len(c.ranked(f.Move).Plan) == f.Count && alwaysWins(t, me, c.ranked(f.Move).Plan)
	case uno.FactorHandsOver:
		return next.Seat == seat && next.Hand().Size() == 1 && next.Playable(next.Hand()) == engine.PackCard(f.Card).Set()
	case uno.FactorKnockedOut:
		return next.IsOut(me)
	case uno.FactorStops:
		return t.Hands[seat].Size() == f.Count && (next.Seat != seat || next.Debt > 0 || next.Over())
	case uno.FactorTakesHand:
		return next.Hands[me].Size() == f.Count && (f.Seat == 0 || next.Hands[me] == t.Hands[seat])
	case uno.FactorPutsDebt:
		return next.Seat == seat && next.Debt == f.Count || next.IsOut(seat) ||
			next.Hands[seat].Size() == t.Hands[seat].Size()+t.Draws(t.Hands[seat].Size(), f.Count)
	case uno.FactorKeepsTurn:
		return next.Seat == me || next.Over()
	case uno.FactorSparesTeammate:
		return slices.Contains(c.request.View.Teammates, f.Seat) && next.Hands[seat].Size() >= 1 &&
			(f.Move.Action != uno.Play || next.Seat == seat && next.Debt == 0 || next.Stage != engine.InTurn || next.Over())
	case uno.FactorKeeps:
		return f.Other.Card == f.Card && mine.Count(engine.PackCard(f.Card)) > 0 && !f.Card.Rank.IsNumber()
	case uno.FactorKeepsBridge:
		card := engine.PackCard(f.Card)
		return f.Other.Card == f.Card && mine.Count(card) > 0 && f.Color != f.Card.Color && mine.Set()&color&engine.OfRank(card) != 0
	case uno.FactorStuck:
		return f.Chance > f.OtherChance && f.OtherChance >= 0 && f.Chance <= 1 && (f.Move.Action == uno.Draw || next.Seat == seat || next.Out != t.Out)
	case uno.FactorDrewOn:
		events, play := c.since(f.Count)
		drew := slices.IndexFunc(events, func(e uno.Event) bool { return e.Seat == f.Seat && e.Type == uno.EventDraw })
		laid := slices.IndexFunc(events, func(e uno.Event) bool { return e.Type == uno.EventPlay })
		return f.Move.Color == f.Color && (play.Color == f.Color || play.Type == uno.NoEvent) && drew >= 0 && (laid < 0 || drew < laid) &&
			!slices.ContainsFunc(events, func(e uno.Event) bool { return e.Seat == f.Seat && e.Card.Color == f.Color })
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
		var unseen engine.Hand
		cards := slices.Clone(t.Deck.Cards)
		for n := 1; n < t.Seats; n++ {
			cards = t.Hands[(me+n)%t.Seats].AppendTo(cards)
		}
		for _, card := range cards {
			unseen.Add(card)
		}
		return math.Abs(f.Chance-float64(unseen.CountIn(engine.Actions|engine.Wilds))/float64(len(cards))) < 1e-9
	case uno.FactorCatchesBluff:
		return f.Move.Action == uno.Challenge && (f.Chance < 1 || next.Hands[me].Size() == t.Hand().Size())
	}
	return false
}

func TestEveryStatementIsTrueOfThePosition(t *testing.T) {
	rng, seen := engine.NewRand(3, 0), map[uno.FactorKind]bool{}
	for game := range 120 {
		table, rules := &engine.Table{Logging: true}, uno.Rules{}
		if game%2 == 0 {
			rules = enginetest.RandomRules(&rng)
		}
		table.Deal(rules, 2+rng.Intn(3), engine.OnNumber, engine.Rand(rng.Uint64()))
		for n := 0; n < 60 && !table.Over() && table.Out == 0; n++ {
			r := Request{
				Rules: table.Rules, Budget: Budget{MaxNodes: 1}, Explain: true, Objective: Objective(game % 5 / 4),
				Style: Style(game % 7 / 6), Evaluator: Evaluator(n % 9 / 7 * (1 + n%2)),
			}
			if table.View(&r.View); game%3 == 0 {
				r.View.Known = []uno.KnownCard{{Seat: 1, Card: table.Hands[(table.Seat+1)%table.Seats].Set().First().Unpack()}}
			} else if game%4 == 1 && table.Seats > 2 {
				r.View.Teammates = []int{1}
			}
			c := trial{table, &r, rankedBy(t, r.Evaluator, r)}
			for _, m := range c.ranking.Moves {
				for _, f := range m.Factors {
					if seen[f.Kind] = true; !c.holds(f) {
						t.Fatalf("%s\n%+v is not true of %+v under %+v", m.Comparison, f, r.View, r.Rules)
					}
				}
				if strings.Contains(m.Comparison, "100%") || strings.Contains(m.Comparison, "%!") ||
					strings.Contains(m.Comparison, "toss-up") != (m.Factors[0].Kind == uno.FactorTossUp) {
					t.Fatal(m.Comparison)
				}
			}
			table.Apply(policy.ThumbMove(table, &rng))
		}
	}
	if len(seen) != int(uno.FactorCatchesBluff) {
		t.Errorf("met only %v", seen)
	}
}

func TestExplainingChangesNothingElse(t *testing.T) {
	r := Request{View: viewOfHand(t, "R7,G5,Wild", "R5", 7, 7, 7), MaxMoves: 1}
	plain := rankedBy(t, Combined, r).Moves
	r.Explain = true
	explained := rankedBy(t, Combined, r).Moves
	if len(plain) != 1 || plain[0].Comparison != "" || plain[0].Factors != nil || explained[0].Factors[0].Other.Action == uno.NoAction {
		t.Fatalf("got %+v, and with explain %+v", plain, explained)
	}
	if explained[0].Comparison, explained[0].Factors = "", nil; !reflect.DeepEqual(plain, explained) {
		t.Errorf("%+v became %+v", plain, explained)
	}
}

func TestSentencesNamePlayersAsText(t *testing.T) {
	r := Request{View: viewOfHand(t, "R3,R-Skip,B1", "R5", 1, 7), Explain: true}
	for name, want := range map[string]string{"Zoë": " Zoë", "a\nb\x1b[2J": ` "a\nb\x1b[2J"`, strings.Repeat("x", 900): ` "` + strings.Repeat("x", 40) + `"`} {
		r.Names = []string{"me", name, "cy"}
		moves := rankedBy(t, Combined, r).Moves
		skip := moves[slices.IndexFunc(moves, func(m RankedMove) bool { return m.Card.Rank == uno.Skip })]
		if !strings.Contains(skip.Reason, want) || !strings.Contains(moves[0].Comparison, want) {
			t.Errorf("%q and %q", skip.Reason, moves[0].Comparison)
		}
	}
}
