package track_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/record"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// eachFlipDecision plays random games under random switches, and visits each decision with the log up to it.
func eachFlipDecision(games uint64, visit func(table *engine.Table, log *track.Log, q *track.Question)) {
	for seed := range games {
		rng, table := engine.NewRand(seed, 0), &engine.Table{Logging: true}
		rules, names := enginetest.RandomFlipRules(&rng), []string{id(0), id(1), id(2), id(3), id(4)}[:2+rng.Intn(4)]
		table.Deal(rules, len(names), engine.Opening(seed%2), engine.Rand(rng.Uint64()))
		log := record.NewLog(names, table.TopCard(), table.AllHands())
		for n := 0; n < 150 && !table.Over(); n++ {
			q := &track.Question{Player: names[table.Seat]}
			if table.Stage == engine.Jumping {
				q.ToMove = names[table.Due]
			}
			visit(table, &log, q)
			m := policy.RandomMove(table, &rng)
			if moves := table.Moves(nil); rng.Intn(4) == 0 {
				m = moves[rng.Intn(len(moves))]
			}
			step := record.Make(table, m)
			log.Entries = step.Record(log.Entries, names)
		}
	}
}

func askFlip(t *testing.T, table *engine.Table, log *track.Log, q *track.Question) (v uno.View, warnings []uno.Warning) {
	t.Helper()
	replay := new(track.Table)
	err := replay.ReadFor(t.Context(), log, table.Rules, q)
	if err == nil {
		_, err = replay.Ask(&v, q)
	}
	if err != nil {
		t.Fatalf("%v, under %+v after %+v", err, table.Rules, log.Entries[max(len(log.Entries)-4, 0):])
	}
	return v, replay.Warnings()
}

// A log has both faces of every card, and a view must have just those that the engine says its player has seen.
func TestAWholeLogOfFlipShowsWhatThePlayerSaw(t *testing.T) {
	kinds := map[uno.ColorChoice]int{}
	eachFlipDecision(30, func(table *engine.Table, log *track.Log, q *track.Question) {
		v, warnings := askFlip(t, table, log, q)
		var got, want []string
		note := func(list *[]string, place any, card uno.Card) {
			*list = append(*list, fmt.Sprint(place, card, card.Turned()))
		}
		for seat, hand := range table.Sides.Hands {
			for _, held := range hand {
				card, from := held.SeenBy(table.Seat).On(table.Side), (seat-table.Seat+table.Seats)%table.Seats
				if card.Valid() {
					note(&want, from, card)
				}
				if back := card.Turned().Face(); from > 0 && back.Valid() {
					note(&want, -from, back)
				}
			}
		}
		for i, held := range table.Sides.Discards {
			note(&want, 100+i, held.SeenBy(table.Seat).On(table.Side))
		}
		for _, card := range v.Hand {
			note(&got, 0, card)
		}
		for _, known := range v.Known {
			note(&got, known.Seat, known.Card)
		}
		for _, hand := range v.Backs {
			for _, back := range hand.Cards {
				note(&got, -hand.Seat, back)
			}
		}
		for i, card := range append(v.Discards, v.Top) {
			note(&got, 100+i, card)
		}
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) || len(warnings) > 0 {
			t.Fatalf("under %+v after %+v, the view has\n%q, and %v; want\n%q", table.Rules, log.Entries[max(len(log.Entries)-4, 0):], got, warnings, want)
		}
		if kinds[v.ColorChoice]++; v.Side() != table.Side || v.ColorChoice != table.Choice || v.Debt != table.Debt || v.Color != table.Color.On(table.Side) {
			t.Fatalf("the view is %+v, and the turn %+v", v, table.Turn)
		}
	})
	if kinds[uno.ColorChoiceFlip] == 0 {
		t.Error("no Flip brought a wild up")
	}
}

// With a complete now, a log that has lost any of its entries, Flips included, still gives the table as it stands.
func TestNowSettlesTheSideOfADamagedLog(t *testing.T) {
	rng := engine.NewRand(1, 0)
	eachFlipDecision(25, func(table *engine.Table, whole *track.Log, q *track.Question) {
		if table.Stage != engine.InTurn || table.Drawn != engine.NoCard || table.Choice == uno.ColorChoiceOpening {
			return
		}
		log := *whole
		log.Entries = slices.DeleteFunc(slices.Clone(log.Entries), func(track.Entry) bool { return rng.Intn(8) == 0 })
		if rng.Intn(2) == 0 {
			log.Top, log.Dealt, log.Entries = uno.Card{}, nil, log.Entries[rng.Intn(len(log.Entries)+1):]
		}
		q.Hand = table.Cards(table.Seat)
		q.Now = &track.Now{Top: table.TopCard(), Color: table.Color.On(table.Side), Debt: &table.Debt, Stage: uno.StageTurn, Dark: table.Side == uno.Dark}
		if table.Choice == uno.ColorChoiceFlip {
			q.Now.Stage, log.Entries = uno.StageColor, append(log.Entries, track.Entry{Type: track.Reshuffle})
		}
		for seat, id := range log.Players {
			q.Now.HandSizes = append(q.Now.HandSizes, track.HandSize{Player: id, Count: table.Hands[seat].Size()})
		}
		v, _ := askFlip(t, table, &log, q)
		if v.Side() != table.Side || v.Top.Face() != table.TopCard().Face() || v.Debt != table.Debt || v.ColorChoice != table.Choice {
			t.Fatalf("the view is %+v, and the turn %+v", v, table.Turn)
		}
	})
}
