package strategy

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestCombinedNeverMissesAForcedWin(t *testing.T) {
	for _, objective := range []Objective{Win, Points} {
		r := Request{View: viewOfHand(t, "Y1,G-Draw2,Y-Draw2,G-Reverse,B-Reverse,B-Skip,G-Skip", "G5", 9), Objective: objective, Budget: Budget{MaxNodes: 1}}
		ranking := rankedBy(t, Combined, r)
		best := ranking.Moves[0]
		if !ranking.Stats.Exact || best.WinProbability != 1 || len(best.Plan) != 7 || best.Plan[6].Card.String() != "Y1" {
			t.Errorf("got %+v", best)
		}
		r.Rules.Stacking = uno.StackingDrawTwoOnly
		if ranking := rankedBy(t, Combined, r); ranking.Stats.Exact || ranking.Moves[0].WinProbability == 1 {
			t.Errorf("a +2 that may be stacked on forces nothing: %+v", ranking.Moves[0])
		}
	}
}

// firstMoves counts how often each move comes first, over seeds.
func firstMoves(t *testing.T, r Request, seeds int, key func(RankedMove) string) map[string]float64 {
	shares := map[string]float64{}
	for seed := range uint64(seeds) {
		r.Seed = &seed
		shares[key(rankedBy(t, Combined, r).Moves[0])] += 1 / float64(seeds)
	}
	return shares
}

func TestCombinedFavoursNoColour(t *testing.T) {
	r := Request{View: viewOfHand(t, "Wild,R1,G1,B1", "Y5", 2), Rules: uno.Rules{ForcedPlay: true}, Budget: Budget{MaxNodes: 1}}
	shares := firstMoves(t, r, 600, func(m RankedMove) string { return m.Color.String() })
	for _, color := range []string{"red", "green", "blue"} {
		if math.Abs(shares[color]-1.0/3) > 0.07 {
			t.Errorf("named %v", shares)
		}
	}
}

func TestPlayingForPointsShedsTheDearCard(t *testing.T) {
	r := Request{View: viewOfHand(t, "R1,Wild,G2,G3,B4,Y6", "R5", 1, 1, 1), Objective: Points}
	if best := rankedBy(t, Combined, r).Moves[0]; !best.Card.IsWild() || !strings.Contains(best.Reason, "points") {
		t.Errorf("got %+v", best)
	}
}

// Which positions have a mix depends on the model, so the other player's hand grows until there is one.
func TestTheSeedPicksFromTheMixInTheReason(t *testing.T) {
	bold := func(m RankedMove) bool { return m.Bluff || m.Action == uno.Challenge }
	for verb, against := range map[string]func(cards int) uno.View{
		"bluff": func(cards int) uno.View { return viewOfHand(t, "Wild-Draw4,R2,B9", "R6", cards) },
		"challenge": func(cards int) uno.View {
			victim := viewOfHand(t, "R1,G6,G7", "blue +4", cards)
			victim.Debt, victim.PreviousColor = 4, uno.Yellow
			return victim
		},
	} {
		r := Request{Rules: uno.Rules{WildDrawFour: uno.WildDrawFourChallenge}, Budget: Budget{MaxNodes: 1}, Opposition: Expert}
		var said float64
		for cards := 1; said < 10 || said > 90; cards++ {
			if cards > 12 {
				t.Fatalf("no position has a mix to %s", verb)
			}
			r.View = against(cards)
			moves := rankedBy(t, Combined, r).Moves
			_, mix, _ := strings.Cut(moves[slices.IndexFunc(moves, bold)].Reason, "the mix is to "+verb)
			_, _ = fmt.Sscanf(mix, "%f%%", &said)
		}
		if got := 100 * firstMoves(t, r, 1000, func(m RankedMove) string { return fmt.Sprint(bold(m)) })["true"]; math.Abs(got-said) > 5 {
			t.Errorf("the mix is to %s %v%% of the time, but %.0f%% of the seeds do", verb, said, got)
		}
	}
}

// decisions are positions with a choice to make, from games between rule-of-thumb players.
func decisions(seats, n int, history bool) []Request {
	return decisionsUnder(uno.Rules{}, seats, n, history)
}

func decisionsUnder(rules uno.Rules, seats, n int, history bool) (requests []Request) {
	rng, table := engine.NewRand(5, 0), &engine.Table{Logging: history}
	for len(requests) < n {
		for table.Deal(rules, seats, engine.OnNumber, engine.Rand(rng.Uint64())); !table.Over(); table.Apply(policy.ThumbMove(table, &rng)) {
			r := Request{Rules: rules}
			if enginetest.BareView(table, &r.View); history {
				enginetest.View(table, &r.View)
			}
			if len(table.Moves(nil)) > 1 {
				requests = append(requests, r)
			}
		}
	}
	return requests[:n]
}

func BenchmarkCombined(b *testing.B) {
	for _, c := range []struct {
		name         string
		seats, nodes int
		history      bool
	}{{"nodes=1/bare", 2, 1, false}, {"nodes=1/4 seats", 4, 1, true}, {"default/2 seats", 2, 0, true}, {"default/4 seats", 4, 0, true}} {
		b.Run(c.name, func(b *testing.B) {
			requests, nodes, i := decisions(c.seats, 500, c.history), 0, 0
			b.ReportAllocs()
			for ; b.Loop(); i++ {
				r := &requests[i%len(requests)]
				r.Budget.MaxNodes = c.nodes
				ranking, err := Rank(b.Context(), r)
				if err != nil {
					b.Fatal(err)
				}
				nodes += ranking.Stats.Nodes
			}
			b.ReportMetric(float64(nodes)/float64(i), "nodes/op")
		})
	}
}

func TestEqualMovesOfNoMercyArePlayedOutOnce(t *testing.T) {
	r := Request{View: viewOfHand(t, "R1,R2,R3,G4,G5,B6", "R5", 7), Rules: enginetest.NoMercy, Budget: Budget{MaxNodes: 2000}}
	ranking, scores := rankedBy(t, Combined, r), map[float64]int{}
	for _, m := range ranking.Moves {
		if m.Card.Color == uno.Red {
			scores[m.Score]++
		}
	}
	if len(scores) != 1 || ranking.Stats.Samples == 0 {
		t.Errorf("three lone red numbers have the scores %v, after %d deals", scores, ranking.Stats.Samples)
	}
}

// BenchmarkNoMercy ranks positions of both games by turns, and reports how many classic rankings one of No Mercy costs.
func BenchmarkNoMercy(b *testing.B) {
	for _, nodes := range []int{1, 0} {
		for _, seats := range []int{2, 4} {
			b.Run(fmt.Sprintf("nodes=%d/%d seats", nodes, seats), func(b *testing.B) {
				const positions, together = 1000, 50
				games := [2][]Request{decisions(seats, positions, true), decisionsUnder(enginetest.NoMercy, seats, positions, true)}
				var took [2]time.Duration
				for i := 0; b.Loop(); i += together {
					for game, requests := range games {
						start := time.Now()
						for _, r := range requests[i%positions:][:together] {
							r.Budget.MaxNodes = nodes
							if _, err := Rank(b.Context(), &r); err != nil {
								b.Fatal(err)
							}
						}
						took[game] += time.Since(start)
					}
				}
				b.ReportMetric(float64(took[1])/float64(took[0]), "classics/op")
			})
		}
	}
}

// The next player holds a green 2, a red 2 and a card that nobody has seen. The network is told only that
// a known card follows, but on a blue 2 both go in one run.
func TestTheSearchCorrectsTheEvaluation(t *testing.T) {
	r := Request{View: viewOfHand(t, "B2,B8,Y3,Y4", "B1", 3), Rules: uno.Rules{MultiPlay: uno.MultiPlaySameNumber}, Budget: Budget{MaxNodes: 1}}
	r.View.Known = []uno.KnownCard{{Seat: 1, Card: cardOf(t, "G2")}, {Seat: 1, Card: cardOf(t, "R2")}}
	judged := moveIn(rankedBy(t, Combined, r), "B2").WinProbability
	r.Budget.MaxNodes = 50_000
	if searched := moveIn(rankedBy(t, Combined, r), "B2").WinProbability; searched > judged-0.08 {
		t.Errorf("the blue 2 wins %v at one node, and %v after a search", judged, searched)
	}
}
