package play

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/story"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// happening is a highlight without its entry.
type happening struct {
	kind       story.Kind
	seat, debt int
}

// witnessMove makes a move, and returns what the engine, which sees every card, knows to have happened.
func witnessMove(t *table, m engine.Move) (all []happening) {
	before, held, logged, plays := t.Turn, t.Hand().Size(), len(t.log.Entries), m.Action == uno.Play
	layer := slices.Index(t.log.Players, lastPlayer(&t.log))
	lastCard := plays && held == t.Hand().Laid(m.Card)
	t.apply(m)
	note := func(is bool, kind story.Kind, seat, debt int) {
		if is {
			all = append(all, happening{kind, seat, debt})
		}
	}
	seat, jumps, runs := before.Seat, before.Stage == engine.Jumping, before.Stage == engine.Running
	note(jumps && plays, story.JumpIn, seat, 0)
	note(jumps && !plays && len(t.log.Entries) > logged, story.NoJumpIn, seat, 0)
	note(runs && plays, story.Run, seat, 0)
	note(runs && !plays, story.EndOfRun, seat, 0)
	if before.Debt > 0 && plays {
		note(m.Card.Penalty() > 0, story.Stack, seat, before.Debt+m.Card.Penalty())
		note(m.Card.Penalty() == 0, story.Deflection, seat, before.Debt)
	}
	note(plays && m.Card.Flips(), story.Flip, seat, 0)
	note(lastCard, story.LastCard, seat, 0)
	for _, e := range t.Log {
		note(e.Moved == uno.RotatesHands, story.Rotation, seat, 0)
		note(e.Moved == uno.ShufflesHands, story.Shuffle, seat, 0)
		note(m.Action == uno.Challenge && e.Type == uno.EventPenalty && int(e.Seat) == seat, story.NoBluff, layer, 0)
		note(m.Action == uno.Challenge && e.Type == uno.EventPenalty && int(e.Seat) != seat, story.Bluff, layer, 0)
		note(before.Choice == uno.ColorChoiceRoulette && e.Type == uno.EventPenalty, story.Roulette, seat, 0)
	}
	note(before.Choice == uno.ColorChoiceRoulette, story.Roulette, seat, 0)
	for other := range t.Hands {
		note(t.IsOut(other) && !before.IsOut(other) && other != t.Winner, story.Knockout, other, 0)
	}
	return all
}

func lastPlayer(log *track.Log) string {
	for _, e := range slices.Backward(log.Entries) {
		if e.Type == track.Play {
			return e.Player
		}
	}
	return ""
}

// The story is read off the log, whether or not that shows the bots' cards.
func TestTheStoryIsWhatHappenedAtEachMove(t *testing.T) {
	seen := map[story.Kind]bool{}
	for seed := range uint64(8 * len(ruleSets)) {
		g := &Game{Seed: seed, Rules: preset(t, ruleSets[seed%uint64(len(ruleSets))]), Bots: make([]Bot, 1+seed%4)}
		names, _ := g.check()
		game, want := g.deal(names), map[happening][]int{}
		var moveOf []int // by entry
		for i, move := range playBlindly(g, func(*table) {}).moves {
			m, _ := game.find(move)
			for _, h := range witnessMove(game, m) {
				want[h], seen[h.kind] = append(want[h], i), true
			}
			moveOf = append(moveOf, slices.Repeat([]int{i}, len(game.log.Entries)-len(moveOf))...)
		}
		hidden, at := game.seenLog()
		for log, whole := range map[*track.Log]func(int) int{
			&game.log: func(entry int) int { return entry },
			&hidden:   func(entry int) int { return slices.Index(at, entry+1) - 1 },
		} {
			told, err := story.Tell(t.Context(), log, g.Rules)
			if err != nil {
				t.Fatal(err)
			}
			got := map[happening][]int{}
			for _, h := range told.Highlights {
				key := happening{h.Kind, h.Player, h.Debt}
				got[key] = append(got[key], moveOf[whole(h.Entry)])
			}
			if !maps.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("seed %d: the story has these at the moves\n%v, want\n%v", seed, got, want)
			}
		}
	}
	if missing := int(story.Flip) - len(seen); missing != 2 { // Call and MissedCall have their own test
		t.Errorf("only these kinds came: %v", seen)
	}
}

func TestTheHandsThatAreLeftShowOnlyAtTheEnd(t *testing.T) {
	for i, names := range ruleSets {
		g := &Game{Seed: uint64(i), Rules: preset(t, names), Bots: make([]Bot, 1+i%4), Ceiling: 1}
		if turn, err := On(t.Context(), g); err != nil || turn.Hands != nil && !turn.Over {
			t.Fatalf("%s, at the start: %+v, %v", names, turn, err)
		}
		game := playBlindly(g, func(*table) {})
		if g.Moves = game.moves; !game.Over() {
			continue
		}
		var want []track.Dealt
		for seat, hand := range game.AllHands() {
			if len(hand) > 0 && !game.IsOut(seat) {
				want = append(want, track.Dealt{Player: game.log.Players[seat], Cards: hand})
			}
		}
		if turn, err := On(t.Context(), g); err != nil || !reflect.DeepEqual(turn.Hands, want) {
			t.Errorf("%s: got %v, %v, want %v", names, turn.Hands, err, want)
		}
	}
}

func TestWhoEndsARunIsNotAskedToJumpInWithTheSameCard(t *testing.T) {
	spared := 0
	for seed := range uint64(40) {
		g := &Game{Seed: seed, Rules: preset(t, "identical-play,jump-in"), Bots: make([]Bot, 2), Ceiling: 1}
		var before []uno.Move
		playBlindly(g, func(table *table) {
			if table.Seat == person && table.Stage == engine.Running {
				before = slices.Clone(table.moves)
			}
		})
		if before == nil {
			continue
		}
		g.Moves = append(before, uno.Move{Action: uno.Pass})
		turn, err := On(t.Context(), g)
		if err != nil || len(turn.Moves) == len(g.Moves) || turn.AskedAt[len(turn.AskedAt)-1] != len(before) {
			t.Fatalf("seed %d: the person is asked again: %+v, %v", seed, turn, err)
		}
		// A saved game may have the jump-in all the same.
		g.Moves = append(g.Moves, before[len(before)-1])
		if _, err := On(t.Context(), g); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		spared++
	}
	if spared < 5 {
		t.Errorf("only %d games had a run", spared)
	}
}

func TestAMomentOfFlipHasTheBackThatTheDeckShowed(t *testing.T) {
	moments, shown := 0, 0
	for seed := range uint64(30) {
		g := &Game{Seed: seed, Rules: preset(t, "flip,official"), Bots: make([]Bot, 1+seed%9)}
		want := map[int]uno.Card{} // by the entry that comes next
		game := playBlindly(g, func(game *table) { want[len(game.log.Entries)] = game.sight().DeckBack })
		_, err := track.Read(t.Context(), &game.log, g.Rules, func(replay *track.Table, m track.Moment) error {
			var v uno.View
			err := replay.ViewAt(&v, m)
			if back, asked := want[m.Entry]; asked && v.DeckBack.Valid() {
				if shown++; v.DeckBack != back {
					t.Errorf("seed %d, entry %d: got %v, want %v", seed, m.Entry, v.DeckBack, back)
				}
			}
			moments++
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if shown < moments*2/3 {
		t.Errorf("only %d of %d moments have it", shown, moments)
	}
}
