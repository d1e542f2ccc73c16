package arena

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestTheRecordIsTheMatchsFirstGame(t *testing.T) {
	for _, specs := range []string{"random,random,random", "dijkstra:horizon=1,thumb,random"} {
		m := match(t, specs, 1)
		m.Rules, m.AnyOpening, m.TargetScore = party, true, 300
		for m.Seed = range 5 {
			game, err := Play(t.Context(), m)
			if err != nil {
				t.Fatal(err)
			}
			if want := repeatable(run(t, m)); !reflect.DeepEqual(repeatable(game.Result), want) {
				t.Errorf("%s: got %+v, want %+v", specs, game.Result, want)
			}
			scores := make([]int, len(m.Players))
			for i := range game.Legs {
				if slices.Max(scores) >= m.TargetScore {
					t.Errorf("%s: a leg was played at %v", specs, scores)
				}
				checkLeg(t, &game.Legs[i], m.Rules)
				scores[game.Legs[i].Winner] += game.Legs[i].Points
			}
			if scores[game.Winner] < m.TargetScore {
				t.Errorf("%s: seat %d won at %v", specs, game.Winner, scores)
			}
		}
	}
}

func TestThePaceIsThatOfTheRecord(t *testing.T) {
	m := match(t, "thumb,random,random", 1)
	for m.Seed = range 20 {
		game, err := Play(t.Context(), m)
		if err != nil {
			t.Fatal(err)
		}
		steps, r := game.Legs[0].Steps, game.Result
		for seat, p := range r.Players {
			largest := uno.DealSize
			for _, step := range steps[:len(steps)-1] {
				largest = max(largest, step.HandSizes[seat])
			}
			if p.LargestHandP99 != largest {
				t.Errorf("seat %d held up to %d cards, not %d", seat, largest, p.LargestHandP99)
			}
		}
		if rounds := steps[len(steps)-1].Round; (r.TurnsP99+2)/3 != rounds || float64(r.TurnsP99) != r.MeanTurns {
			t.Errorf("%d rounds, but %v and %d turns", rounds, r.MeanTurns, r.TurnsP99)
		}
	}
}

func TestRecordsAddUpUnderAnyRules(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(140) {
		rng := engine.NewRand(seed, 0)
		m := match(t, []string{"random,random,random", "combined:nodes=1,amateur", "combined:nodes=1:skill=1,thumb,random,random"}[seed%3], 1)
		m.Rules, m.Seed, m.MaxRounds, m.AnyOpening = enginetest.RandomRules(&rng), seed, 30, true
		if seed%2 == 0 { // a swap after a run is otherwise rare
			m.Rules.MultiPlay, m.Rules.SevenSwaps, m.Rules.OptionalSwap = uno.MultiPlaySameNumber, true, false
		}
		game, err := Play(t.Context(), m)
		if err != nil {
			t.Fatal(seed, err)
		}
		if want := repeatable(run(t, m)); !reflect.DeepEqual(repeatable(game.Result), want) {
			t.Errorf("seed %d: got %+v, want %+v", seed, game.Result, want)
		}
		if !slices.ContainsFunc(game.Legs[0].Hands, func(hand []uno.Card) bool { return len(hand) == 0 }) {
			checkLeg(t, &game.Legs[0], m.Rules)
		}
		for _, s := range game.Legs[0].Steps {
			for kind, is := range map[string]bool{
				"knockout": s.KnockedOut, "run": s.RunOpen, "jump": s.SeatToMove != s.Seat, "deflection": s.Deflected, "swap": s.Move.Action == uno.Swap,
			} {
				seen[kind] = seen[kind] || is
			}
		}
	}
	for kind, is := range seen {
		if !is {
			t.Errorf("no game had a %s", kind)
		}
	}
}

// checkLeg follows every card through the record of a leg, and counts the winner's points from them.
func checkLeg(t *testing.T, leg *Leg, rules uno.Rules) {
	t.Helper()
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatalf("%v under %+v", err, rules)
		}
	}
	tracker, err := track.New(track.Setup{
		Players: make([]string, len(leg.Hands)), Top: leg.Top, Counterclockwise: leg.Top.Rank == uno.Reverse, Rules: rules,
	})
	must(err)
	hands, forfeits := slices.Clone(leg.Hands), make([][]uno.Card, len(leg.Hands))
	for seat, hand := range hands {
		must(cmp.Or(tracker.SetHandSize(seat, len(hand)), tracker.Reveal(seat, seat, hand...)))
	}
	for _, s := range leg.Steps {
		if s.Move.Action == uno.Play && !slices.Contains(hands[s.Seat], s.Move.Card) {
			t.Fatalf("%+v from %v", s, hands[s.Seat])
		}
		must(s.Report(tracker))
		for seat := range hands {
			held := hands[seat]
			hands[seat], err = tracker.Hand(seat)
			if must(err); len(hands[seat]) == 0 && len(held) > 0 && seat != leg.Winner {
				if i := slices.Index(held, s.Move.Card); seat == s.Seat && i >= 0 {
					held = slices.Delete(slices.Clone(held), i, i+1)
				}
				forfeits[seat] = slices.Concat(held, s.Drawn)
			} else if !s.RunOpen && forfeits[seat] == nil && len(hands[seat]) != s.HandSizes[seat] {
				t.Fatalf("%+v leaves seat %d with %v", s, seat, hands[seat])
			}
		}
	}
	points := 0
	for seat := range hands {
		if rules.KnockoutPoints > 0 && forfeits[seat] != nil {
			points += rules.KnockoutPoints
			continue
		}
		for _, card := range slices.Concat(hands[seat], forfeits[seat]) {
			if seat != leg.Winner {
				points += card.Points()
			}
		}
	}
	if !leg.Stopped && points != leg.Points || leg.Winner != Nobody && forfeits[leg.Winner] != nil {
		t.Errorf("seat %d won %d from %v and %v", leg.Winner, leg.Points, hands, forfeits)
	}
}

func TestTheLargestTable(t *testing.T) {
	m := match(t, "combined:nodes=1"+strings.Repeat(",thumb", uno.MaxSeats-1), 3)
	m.Rules, m.MaxRounds = party, 5
	if r := run(t, m); r.Games != 3 || r.Players[0].Decisions == 0 || len(r.Players[0].Forecasts) == 0 {
		t.Errorf("%+v", r.Players[0])
	}
}

func TestARecordHasALimit(t *testing.T) {
	table := newTable(match(t, "random,random", 1))
	table.game, table.steps = &Game{}, maxSteps-3
	if _, err := table.playGames(t.Context(), 0, 1); err == nil || !strings.HasPrefix(err.Error(), "transcript:") || len(table.leg().Steps) != 3 {
		t.Errorf("got %v after %d steps", err, len(table.leg().Steps))
	}
}

func TestPlayersAreToldTheTruth(t *testing.T) {
	m := match(t, "dijkstra:horizon=1,dijkstra:horizon=1:bare,dijkstra:horizon=1", 1)
	m.Rules, m.AnyOpening = party, true
	table, rng, swaps := newTable(m), engine.NewRand(1, 0), 0
	for deal := range 15 {
		seed := table.startDeal(deal)
		table.deal(&table.Table, seed)
		table.seat(seed, deal)
		if err := table.startTracking(); err != nil {
			t.Fatal(err)
		}
		for !table.Over() {
			checkView(t, table)
			mover, move := table.Seat, policy.ThumbMove(&table.Table, &rng)
			if _, err := table.apply(move); err != nil {
				t.Fatal(err)
			}
			if move.Target != 0 {
				swaps++
				checkSwap(t, table, mover, int(move.Target))
			}
		}
	}
	if swaps == 0 {
		t.Error("no hand was swapped")
	}
}

// checkSwap wants a seat to know the whole hand that it has just given to another.
func checkSwap(t *testing.T, table *table, seat, target int) {
	t.Helper()
	var v uno.View
	if err := table.replay.View(&v, seat, table.Hands[seat].Unpack(nil, uno.Light)); err != nil {
		t.Fatal(err)
	}
	var known engine.Hand
	for _, k := range v.Known {
		if k.Seat == target {
			known.Add(engine.PackCard(k.Card))
		}
	}
	if given := &table.Hands[(seat+target)%table.Seats]; known != *given {
		t.Fatalf("gave away %v, and knows %v", given.Unpack(nil, uno.Light), known.Unpack(nil, uno.Light))
	}
}

func checkView(t *testing.T, table *table) {
	t.Helper()
	p := table.seats[table.Seat]
	if err := p.look(table); err != nil {
		t.Fatal(err)
	}
	var want uno.View
	if enginetest.View(&table.Table, &want); p.bare {
		want.Discards = nil
	}
	v := &p.request.View
	if (p.request.Witness == nil) != p.bare || !slices.Equal(v.Discards, want.Discards) || p.bare && len(v.Known) > 0 {
		t.Fatalf("%v sees %+v, want %+v", p.Player, v, want)
	}
	hands := slices.Clone(table.Hands)
	for _, k := range v.Known {
		hand, card := &hands[(table.Seat+k.Seat)%table.Seats], engine.PackCard(k.Card)
		if hand.Count(card) == 0 {
			t.Fatalf("%+v is not there", k)
		}
		hand.Remove(card)
	}
	p.request.Rules = table.Rules
	if ranking, err := strategy.Rank(t.Context(), &p.request); err != nil || len(ranking.Warnings) > 0 {
		t.Fatalf("%+v, %v", ranking, err)
	}
}
