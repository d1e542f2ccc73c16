package engine_test

import (
	"cmp"
	"errors"
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// TestMain seeds the property tests. A -rapid.seed on the command line still counts.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "400")); err != nil {
		panic(err)
	}
	m.Run()
}

func drawRules(t *rapid.T) uno.Rules {
	return enginetest.RandomRules(new(NewRand(rapid.Uint64().Draw(t, "rules"), 0)))
}

func TestRandomGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(2, 20).Draw(t, "seats")
		if rapid.IntRange(0, 15).Draw(t, "crowd") == 15 {
			seats = uno.MaxSeats
		}
		rng := NewRand(rapid.Uint64().Draw(t, "seed"), 0)
		table := &Table{Logging: true}
		table.Deal(drawRules(t), seats, Opening(rapid.IntRange(0, 1).Draw(t, "opening")), Rand(rng.Uint64()))
		table.Deck.Order = Order(rapid.IntRange(0, int(PerSeat)).Draw(t, "order"))
		// Reckless games draw the deck dry, and careful ones come to an end.
		recklessness := rapid.Float32Range(0, 1).Draw(t, "recklessness")
		told := slices.Repeat([]int{HandSize}, seats)
		for range 400 {
			checkCards(t, table)
			if followLog(table, told); !slices.Equal(told, sizes(table)) {
				t.Fatalf("the log makes the hands %v, and they are %v", told, sizes(table))
			}
			if table.Over() {
				break
			}
			moves := checkMoves(t, table)
			random, thumb := policy.RandomMove(table, &rng), policy.ThumbMove(table, &rng)
			if !slices.Contains(moves, random) || !slices.Contains(moves, thumb) {
				t.Fatalf("%v and %v must both be among %v", random, thumb, moves)
			}
			if rng.Float32() < recklessness {
				random = moves[rng.Intn(len(moves))]
			}
			applyAsForeseen(t, table, random)
		}
		lastLeft := table.Playing() == 1 && !table.IsOut(table.Winner)
		if out := table.Over() && told[table.Winner] == 0; table.Over() != (out || lastLeft) {
			t.Fatalf("seat %d won with the hands %v", table.Winner, told)
		}
	})
}

// applyAsForeseen holds Apply to what Foresee and HandFrom tell a mover who cannot see the hands.
func applyAsForeseen(t *rapid.T, table *Table, m Move) {
	turn, want, supply := table.Turn, sizes(table), table.Deck.Len()
	if table.Deck.Order != Stacked {
		supply += len(table.Deck.Discards) + len(table.Deck.Aside) + 1
	}
	e, top, laid := turn.Foresee(m, table.Hand()), turn.Top, table.Hand().Laid(m.Card)
	if table.Apply(m); m.Action != uno.Play && !turn.Completes(m) || table.Over() || table.Out != turn.Out {
		return
	}
	if m.Action == uno.Play {
		want[turn.Seat] -= laid
		top = m.Card
	}
	before, cards := slices.Clone(want), 0
	for _, size := range before {
		cards += size
	}
	for seat := range want {
		if from := turn.HandFrom(&e, seat); from == NoSeat {
			want[seat] = turn.DealtOut(cards, seat)
		} else {
			want[seat] = before[from]
		}
	}
	if e.Penalty > 0 {
		want[e.Victim] += turn.Draws(want[e.Victim], min(e.Penalty, supply))
	}
	got := table.Turn
	if got.Stage == Jumping {
		got.Seat, got.Stage = int(got.Due), InTurn
	}
	turn.Due = got.Due
	if turn.Follow(&e, top, m.Color); turn != got || !slices.Equal(want, sizes(table)) {
		t.Fatalf("%v with %+v led to %+v and %v, want %+v and %v", m, e, got, sizes(table), turn, want)
	}
}

// Without knockouts a game can go on for ever, where nothing may be laid last or the draw cards outweigh the rest.
func TestEveryGameEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		if rules.KnockoutAt == 0 {
			rules.HandLimit, rules.KnockoutAt = 0, 25
		}
		seats := rapid.IntRange(2, 6).Draw(t, "seats")
		rules.Decks = seats*rules.KnockoutAt/rules.Deck.Size() + 1 // enough to knock everybody out
		var table Table
		rng := NewRand(rapid.Uint64().Draw(t, "seed"), 0)
		table.Deal(rules, seats, OnAnyCard, Rand(rng.Uint64()))
		for n := 0; n < 1_000_000 && !table.Over(); n++ {
			table.Apply(policy.RandomMove(&table, &rng))
		}
		if !table.Over() {
			t.Fatalf("no end under %+v, with the hands %v", rules, sizes(&table))
		}
	})
}

func TestRandomMoveIsUniform(t *testing.T) {
	table := position{hands: "R1 R2 R2 R3 R4 G5 B5 Wild G1 | Y1"}.table(t)
	rng, counts := NewRand(1, 0), map[Move]int{}
	for range 28_000 {
		counts[policy.RandomMove(table, &rng)]++
	}
	for _, m := range table.Moves(nil) {
		want := 4000
		if m.Action != uno.Play {
			want = 0
		} else if m.Card.IsWild() {
			want /= Colors
		}
		if got := counts[m]; got < want*9/10 || got > want*11/10 {
			t.Errorf("%v: %d times, want about %d", m, got, want)
		}
	}
}

func checkCards(t *rapid.T, table *Table) {
	var copied Table
	copied.CopyFrom(table)
	all := slices.Concat(copied.Deck.Undrawn(), copied.Deck.Discards, copied.Deck.Aside, []Card{copied.Top})
	for i := range copied.Hands {
		all = copied.Hands[i].AppendTo(all)
	}
	var found Hand
	for _, card := range all {
		found.Add(card)
	}
	if !slices.Equal(found.AppendTo(nil), slices.Sorted(slices.Values(slices.Repeat(Classic().For(table.Rules.Deck).AppendTo(nil), table.Rules.Decks)))) {
		t.Fatalf("the %d cards on the table are not %d decks", len(all), table.Rules.Decks)
	}
}

// followLog applies the log to the hand sizes, and empties it.
func followLog(table *Table, sizes []int) {
	for _, e := range table.Log {
		seat := int(e.Seat)
		if sizes[seat] += int(e.Count); e.Type == uno.EventPlay || e.Shown == Shed {
			sizes[seat]--
		}
		var ring []int // the seats that hold cards, in the order of play from the next
		cards := 0
		for n := 1; n <= len(sizes); n++ {
			if other := (seat + n*table.Step + len(sizes)) % len(sizes); sizes[other] > 0 || other == seat {
				ring, cards = append(ring, other), cards+sizes[other]
			}
		}
		before, target := slices.Clone(sizes), (seat+int(e.Target))%len(sizes)
		sizes[seat], sizes[target] = sizes[target], sizes[seat]
		for i, other := range ring {
			switch e.Moved {
			case uno.RotatesHands:
				sizes[ring[(i+1)%len(ring)]] = before[other]
			case uno.ShufflesHands:
				sizes[other] = (cards - i + len(ring) - 1) / len(ring)
			}
		}
		if e.Out && !table.Over() {
			sizes[seat] = 0
		}
	}
	table.Log = table.Log[:0]
}

func checkMoves(t *rapid.T, table *Table) []Move {
	moves := table.Moves(nil)
	for seat, size := range sizes(table) {
		limit, knockout := cmp.Or(table.Rules.HandLimit, uno.MaxCards), cmp.Or(table.Rules.KnockoutAt, uno.MaxCards)
		if table.IsOut(seat) != (size == 0) || size > limit || size >= knockout || table.IsOut(table.Seat) {
			t.Fatalf("seat %d is to move with the hands %v, and %b are out", table.Seat, sizes(table), table.Out)
		}
	}
	if len(moves) == 0 || len(moves) > MaxMoves {
		t.Fatalf("%d moves", len(moves))
	}
	seen := map[Move]bool{}
	var played, allowed Set
	for _, m := range moves {
		if seen[m] {
			t.Fatalf("%v comes twice in %v", m, moves)
		}
		if seen[m] = true; m.Action == uno.Play {
			played = played.Or(m.Card.Set())
		}
	}
	var v uno.View
	enginetest.BareView(table, &v)
	for _, card := range v.Hand {
		if mayPlay(table.Rules, &v, card) {
			allowed = allowed.Or(PackCard(card).Set())
		}
	}
	if played != allowed {
		t.Fatalf("%v in %+v", moves, v)
	}
	return moves
}

// mayPlay says card by card, as a rule book does, what the engine works out on whole sets.
func mayPlay(r uno.Rules, v *uno.View, card uno.Card) bool {
	drew, last := v.Drawn != uno.Card{}, len(v.Hand) == 1
	if card.Rank == uno.DiscardAll {
		last = !slices.ContainsFunc(v.Hand, func(c uno.Card) bool { return c.Color != card.Color })
	}
	drawCard := card.Rank.Kind().Penalty > 0
	deflects := card.Rank == uno.Reverse && r.ReverseDeflects || card.Rank == uno.Skip && r.SkipDeflects
	switch {
	case v.ColorChoice != uno.NoColorChoice, v.SwapChoice, last && r.NoDrawFinish && drawCard,
		drew && (r.AfterDraw == uno.AfterDrawTurnEnds || r.AfterDraw != uno.AfterDrawPlayAny && card != v.Drawn),
		r.NoWildOnWild && card.IsWild() && v.Top.IsWild(),
		last && r.NoWildFinish && card.IsWild(),
		last && r.NoActionFinish && card.Rank >= uno.Skip && !card.IsWild():
		return false
	case v.Debt > 0 && (v.Top.Rank == uno.WildDrawColor || card.Rank == uno.WildDrawColor):
		return false
	case v.Continuing:
		return card == v.Top || card.Rank == v.Top.Rank && r.MultiPlay == uno.MultiPlaySameNumber
	case v.SeatToMove != 0:
		return card == v.Top && !card.IsWild()
	case v.Debt > 0 && deflects:
		return !r.DeflectNeedsMatch || card.Color == v.Color || card.Rank == v.Top.Rank
	case v.Debt > 0 && r.DeflectionEndsStacking && v.Top.Rank.Kind().Penalty == 0:
		return false
	case v.Debt > 0:
		raiser := cmp.Or(v.DebtCard, uno.Card{Color: v.Color, Rank: v.Top.Rank})
		worth, bar := card.Rank.Kind().Penalty, raiser.Rank.Kind().Penalty
		return drawCard && [...]bool{
			uno.StackingDrawTwoOnly:  card.Rank == raiser.Rank && worth == 2,
			uno.StackingSameCard:     card.Rank == raiser.Rank,
			uno.StackingSameOrHigher: card.Rank == raiser.Rank || worth > bar,
			uno.StackingAny:          worth >= bar || card.IsWild() || card.Color == raiser.Color,
			uno.StackingAnyColor:     true,
			uno.StackingByValue:      worth >= bar,
		}[r.Stacking]
	case card.Rank.Kind().Restricted && r.WildDrawFour == uno.WildDrawFourRestricted:
		return !slices.ContainsFunc(v.Hand, func(c uno.Card) bool { return c.Color == v.Color })
	case card.Rank.Kind().Restricted && r.WildDrawFour == uno.WildDrawFourLastResort:
		start := *v
		start.Drawn = uno.Card{}
		return !slices.ContainsFunc(v.Hand, func(c uno.Card) bool { return !c.Rank.Kind().Restricted && mayPlay(r, &start, c) })
	default:
		return card.IsWild() || card.Color == v.Color || card.Rank == v.Top.Rank
	}
}

// perft counts the lines of play that last for so many moves, or end the game on the last of them.
func perft(table *Table, depth int) (lines int) {
	if depth == 0 {
		return 1
	}
	if table.Over() {
		return 0
	}
	var next Table
	for _, m := range table.Moves(nil) {
		next.CopyFrom(table)
		next.Apply(m)
		lines += perft(&next, depth-1)
	}
	return lines
}

var party = uno.Rules{Stacking: uno.StackingAny, WildDrawFour: uno.WildDrawFourChallenge, DrawUntilPlayable: true, SevenSwaps: true, ZeroRotates: true}

// The deep counts were taken from the engine: they change only if a rule does.
func TestPerft(t *testing.T) {
	for _, c := range []struct {
		rules uno.Rules
		want  [3]int // at depths 1, 2 and 7
	}{
		{uno.Rules{}, [3]int{4, 16, 4749}},
		{party, [3]int{9, 30, 17958}},
		{uno.Rules{
			Stacking: uno.StackingAnyColor, ReverseDeflects: true, SkipDeflects: true, MultiPlay: uno.MultiPlaySameNumber, JumpIn: true,
			SevenSwaps: true, ZeroRotates: true, VictimKeepsTurn: true, KnockoutAt: 9,
		}, [3]int{5, 18, 11756}},
		{uno.Rules{ForcedPlay: true, AfterDraw: uno.AfterDrawPlayAny, NoWildOnWild: true, WildDrawFour: uno.WildDrawFourAnyTime}, [3]int{7, 20, 1664}},
	} {
		table := position{
			rules: c.rules, hands: "R7 G5 R-Draw2 Wild-Draw4 | R0 G-Draw2 B-Skip Wild | R-Reverse B7 Y-Draw2 Wild-Draw4",
			deck: "G1 R3 Wild B5 Y-Skip G7 B-Draw2 R-Skip",
		}.table(t)
		if got := [3]int{perft(table, 1), perft(table, 2), perft(table, 7)}; got != c.want {
			t.Errorf("%+v: got %v, want %v", c.rules, got, c.want)
		}
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	var dealt, table Table
	var view uno.View
	table.Logging = true
	moves := make([]Move, 0, MaxMoves)
	rules := party
	rules.MultiPlay, rules.JumpIn, rules.KnockoutAt = uno.MultiPlaySameNumber, true, 20
	rules.Deck = uno.Deck{SwapHands: uno.Copies(1), ShuffleHands: uno.Copies(1)}
	game := func() {
		rng := NewRand(1, 0)
		dealt.Deal(rules, 10, OnAnyCard, rng)
		for table.CopyFrom(&dealt); !table.Over(); {
			moves = table.Moves(moves[:0])
			enginetest.View(&table, &view)
			policy.RandomMove(&table, &rng)
			table.Apply(policy.ThumbMove(&table, &rng))
		}
	}
	if n := testing.AllocsPerRun(3, game); n != 0 {
		t.Errorf("%v allocations in a game", n)
	}
}

func BenchmarkMoves(b *testing.B) {
	tables := make([]Table, 1024)
	for i := range tables {
		tables[i].Deal(uno.Rules{}, 4, OnNumber, NewRand(1, uint64(i)))
	}
	moves := make([]Move, 0, MaxMoves)
	for i := 0; b.Loop(); i++ {
		moves = tables[i%len(tables)].Moves(moves[:0])
	}
}

func BenchmarkPlayout(b *testing.B) {
	for _, player := range []struct {
		name string
		move func(*Table, *Rand) Move
	}{{"random", policy.RandomMove}, {"thumb", policy.ThumbMove}} {
		b.Run(player.name, func(b *testing.B) {
			var table Table
			rng, moves := NewRand(1, 0), 0
			for b.Loop() {
				for table.Deal(uno.Rules{}, 4, OnNumber, Rand(rng.Uint64())); !table.Over(); moves++ {
					table.Apply(player.move(&table, &rng))
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(moves), "ns/move")
		})
	}
}
