package track_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// TestTrueRecordsGiveTheEnginesViews plays at random, and holds every view against the engine.
func TestTrueRecordsGiveTheEnginesViews(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(150) {
		rng := engine.NewRand(seed, 0)
		g := &game{T: t, seed: seed, seen: seen}
		g.deal(enginetest.RandomRules(&rng), 2+rng.Intn(6), rng)
		for n := 0; n < 200 && !g.Over(); n++ {
			moves := g.Moves(nil)
			g.checkView(moves)
			g.apply(moves[rng.Intn(len(moves))])
		}
	}
	for _, kind := range []string{"reshuffle", "challenge", "penalty", "debt", "known", "name colour", "swap", "deflection", "run", "jump", "knockout",
		"late rotation", "shuffle", "shed", "turned up"} {
		if !seen[kind] {
			t.Errorf("no game had a %s", kind)
		}
	}
}

// game is the engine's table, and a tracker that is told what happens there.
type game struct {
	*testing.T
	engine.Table
	tracker *track.Table
	seed    uint64
	seen    map[string]bool
}

func (g *game) deal(rules uno.Rules, seats int, rng engine.Rand) {
	g.Logging = true
	g.Deal(rules, seats, engine.OnAnyCard, rng)
	var err error
	g.tracker, err = track.New(track.Setup{Players: make([]string, seats), Top: g.Top.Unpack(), Counterclockwise: g.Step < 0, Rules: g.Rules})
	must(g.T, err)
	for _, e := range g.Log {
		g.report(g.Seen(e, 0), nil)
	}
	g.revealHands()
}

// apply reports as a backend would, and never says that a run has ended by itself.
func (g *game) apply(m engine.Move) {
	before, logged, seat, stage := slices.Clone(g.Hands), len(g.Log), g.Seat, g.Stage
	target := g.TargetOf(m)
	g.Apply(m)
	switch g.seen[m.Action.String()] = true; {
	case m.Action == uno.NameColor:
		must(g.T, g.tracker.NameColor(m.Color.Unpack()))
	case m.Action == uno.Swap:
		must(g.T, g.tracker.Swap(target))
	case m.Action == uno.Pass && (stage == engine.Running || stage == engine.Swapping || stage == engine.Jumping && g.seed%2 == 0):
		must(g.T, g.tracker.Pass(seat))
	}
	if m.Action == uno.Play {
		before[seat].Lay(m.Card)
	}
	for i, e := range g.Log[logged:] {
		g.note("shed", e.Shown == engine.Shed)
		g.note("turned up", e.Shown == engine.TurnedUp)
		g.note(e.Type.String(), true)
		g.note("knockout", e.Out)
		g.note("shuffle", e.Moved == uno.ShufflesHands)
		g.note("late rotation", e.Moved == uno.RotatesHands && stage == engine.Running)
		var drawn []uno.Card
		if e.Count > 0 {
			drawn = without(unpack(&g.Hands[e.Seat]), unpack(&before[e.Seat]))
		}
		if e.Type != uno.NoEvent {
			g.report(seenFirst(&g.Turn, g.Log[logged+i:]), drawn)
		}
		if e.Moved == uno.ShufflesHands {
			g.revealHands()
		}
	}
}

// seenFirst is the first of some events, with the cards that belong to it.
func seenFirst(turn *engine.Turn, events []engine.Event) uno.Event {
	seen := turn.Seen(events[0], 0)
	if seen.Type != uno.NoEvent {
		seen.Cards = turn.AppendSeen(nil, events, 0)[0].Cards
	}
	return seen
}

func (g *game) report(e uno.Event, drawn []uno.Card) {
	switch t := g.tracker; e.Type {
	case uno.EventPlay:
		if len(e.Cards) > 0 {
			must(g.T, t.DiscardAll(e.Seat, e.Card, e.Cards...))
		} else if must(g.T, t.Play(e.Seat, e.Card, e.Color)); e.Swapped {
			must(g.T, t.Swap(e.Target))
		}
	case uno.EventDraw:
		must(g.T, t.Draw(e.Seat, append(drawn, uno.Card{})[0]))
	case uno.EventPenalty:
		if len(e.Cards) > 0 {
			must(g.T, t.TurnUp(e.Seat, e.Cards...))
		} else {
			must(g.T, t.Penalty(e.Seat, e.Count, drawn...))
		}
	case uno.EventPass:
		must(g.T, t.Pass(e.Seat))
	case uno.EventChallenge:
		must(g.T, t.Challenge(e.Seat))
	default:
		t.Reshuffle()
	}
}

func (g *game) note(kind string, is bool) { g.seen[kind] = g.seen[kind] || is }

func (g *game) revealHands() {
	for seat := range g.Hands {
		if !g.IsOut(seat) {
			must(g.T, g.tracker.Reveal(seat, seat, unpack(&g.Hands[seat])...))
		}
	}
}

func (g *game) checkView(legal []engine.Move) {
	var got, want uno.View
	if enginetest.View(&g.Table, &want); g.Stage == engine.Jumping {
		must(g.T, g.tracker.JumpView(&got, g.Seat, int(g.Due), want.Hand))
	} else {
		must(g.T, g.tracker.View(&got, g.Seat, want.Hand))
	}
	hand, err := g.tracker.Hand(g.Seat)
	if err != nil || len(hand) != len(want.Hand) || len(without(hand, want.Hand)) > 0 {
		g.Fatalf("seed %d: followed the hand %v as %v, %v", g.seed, want.Hand, hand, err)
	}
	g.checkKnown(got.Known)
	g.checkRanking(&got, legal)
	g.note("debt", got.Debt > 0)
	g.note("deflection", got.DebtCard.Valid())
	g.note("run", got.Continuing)
	g.note("jump", got.SeatToMove != 0)
	for i, e := range want.History {
		if e.Type == uno.EventReshuffle {
			want.History[i].Seat = 0
		}
	}
	got.History, want.History = withoutPassInRun(got.History), withoutPassInRun(want.History)
	if got.Known = nil; !reflect.DeepEqual(got, want) {
		g.Fatalf("seed %d under %+v:\n got %+v\nwant %+v", g.seed, g.Rules, got, want)
	}
}

// withoutPassInRun takes out the pass that parts a 0 from its player's jump-in on it.
func withoutPassInRun(events []uno.Event) (kept []uno.Event) {
	for i, e := range events {
		if e.Type != uno.EventPass || i == 0 || events[i-1].Card.Rank != uno.Zero || events[i-1].Seat != e.Seat {
			kept = append(kept, e)
		}
	}
	return kept
}

func (g *game) checkKnown(known []uno.KnownCard) {
	hands := slices.Clone(g.Hands)
	for _, k := range known {
		hand, card := &hands[(g.Seat+k.Seat)%g.Seats], engine.PackCard(k.Card)
		if g.seen["known"] = true; hand.Count(card) == 0 {
			g.Fatalf("seed %d: %+v is not there", g.seed, k)
		}
		hand.Remove(card)
	}
}

func (g *game) checkRanking(v *uno.View, legal []engine.Move) {
	ranking, err := strategy.Rank(g.Context(), &strategy.Request{View: *v, Rules: g.Rules, Budget: strategy.Budget{MaxNodes: 1}})
	if err != nil || len(ranking.Warnings) > 0 {
		g.Fatalf("seed %d: got %v, %+v for %+v under %+v", g.seed, err, ranking, v, g.Rules)
	}
	var got, want []uno.Move
	for i := range ranking.Moves {
		got = append(got, ranking.Moves[i].Move)
	}
	for _, m := range legal {
		want = append(want, m.Unpack())
	}
	if len(got) != len(want) || len(without(got, want)) > 0 {
		g.Fatalf("seed %d: ranked %v, want %v", g.seed, got, want)
	}
}

func unpack(hand *engine.Hand) (cards []uno.Card) {
	for _, card := range hand.AppendTo(nil) {
		cards = append(cards, card.Unpack())
	}
	return cards
}

// without takes one copy out of all for each of some.
func without[T comparable](all, some []T) []T {
	all = slices.Clone(all)
	for _, one := range some {
		if i := slices.Index(all, one); i >= 0 {
			all = slices.Delete(all, i, i+1)
		}
	}
	return all
}
