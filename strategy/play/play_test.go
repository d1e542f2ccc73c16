package play

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

func preset(t *testing.T, names string) uno.Rules {
	t.Helper()
	rules, err := uno.Preset(strings.Split(names, ",")...)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// playBlindly plays every seat without an evaluator, and without regard to the order of the legal moves.
func playBlindly(g *Game, each func(*table)) *table {
	names, _ := g.check()
	t, rng := g.deal(names), rand.NewPCG(g.Seed, 0)
	for !t.ended() && len(t.moves) < 400 {
		each(t)
		t.apply(slices.SortedFunc(slices.Values(t.legal), func(a, b engine.Move) int {
			return strings.Compare(a.String(), b.String())
		})[rng.Uint64()%uint64(len(t.legal))])
	}
	return t
}

// If this fails, saved games would replay otherwise. Do not change a digest: keep the old deal for
// Version 1, and give the new one another.
func TestVersion1ReplaysTheSameForEver(t *testing.T) {
	for names, want := range map[string]string{
		"classic":                              "372f8be7e62f15b5",
		"party":                                "1f7128e2e293ec89",
		"progressive,deflection,deck-112":      "1534d0a33fd32b4e",
		"multi-play,jump-in,seven-zero":        "5de3d291cc4d7519",
		"knockout,deck-112-swap,number-finish": "83268ba17dbf7df1",
		"no-mercy":                             "6a4ca5d4493c3064",
		"hand-limit,victim-keeps-turn":         "4bebb2e9828825fa",
	} {
		digest := sha256.New()
		for bots := 1; bots <= MaxBots; bots++ {
			playBlindly(&Game{Seed: uint64(bots), Rules: preset(t, names), Bots: make([]Bot, bots)}, func(t *table) {
				fmt.Fprintln(digest, t.Seat, t.Top.Unpack())
				for seat := range t.Hands {
					fmt.Fprintln(digest, t.Hands[seat].Unpack(nil, uno.Light))
				}
			})
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != want {
			t.Errorf("%s: the games have the digest %s, want %s", names, got, want)
		}
	}
}

var ruleSets = append(uno.PresetNames(),
	"no-mercy,draw-one", "no-mercy,jump-in,multi-play",
	"party,multi-play,jump-in,deck-112", "progressive,deflection,knockout,deck-112-swap", "party,identical-play,jump-in,hand-limit")

func TestEverySeatIsRankedItsLegalMovesFromTheLog(t *testing.T) {
	for i, names := range ruleSets {
		g := &Game{Seed: uint64(i), Rules: preset(t, names), Bots: make([]Bot, 1+i%MaxBots)}
		playBlindly(g, func(table *table) {
			request := strategy.Request{Rules: g.Rules, Budget: strategy.Budget{MaxNodes: 1}}
			if err := table.look(&request.View, 0); err != nil {
				t.Fatalf("%s, move %d: %v", names, len(table.moves), err)
			}
			request.Witness = table.witness()
			ranking, err := strategy.Rank(t.Context(), &request)
			if err != nil || len(ranking.Moves) != len(table.legal) {
				t.Fatalf("%s, move %d: want %v, got %+v, %v", names, len(table.moves), table.legal, ranking, err)
			}
			for _, ranked := range ranking.Moves {
				if _, err := table.find(ranked.Move); err != nil {
					t.Fatalf("%s, move %d: %v", names, len(table.moves), err)
				}
			}
		})
	}
}

func TestThePersonSeesNoOtherHandUntilTheEnd(t *testing.T) {
	for i, names := range ruleSets {
		g := &Game{Seed: uint64(i), Rules: preset(t, names), Bots: make([]Bot, 1+i%4), Ceiling: 1}
		for over := false; !over; {
			turn, err := On(t.Context(), g)
			if err != nil {
				t.Fatalf("%s: %v", names, err)
			}
			replay, err := track.Open(&turn.Log, g.Rules)
			if err != nil || len(replay.Warnings()) > 0 || turn.Sights[len(turn.Sights)-1].Entries != len(turn.Log.Entries) {
				t.Fatalf("%s: the log %+v does not fit: %v, %v", names, turn.Log, err, replay)
			}
			shows := len(turn.Log.Dealt) > 1
			for i, e := range turn.Log.Entries {
				spun := e.Type == track.Penalty && slices.ContainsFunc(turn.Log.Entries[max(i-2, 0):i], func(before track.Entry) bool {
					return before.Type == track.NameColor && before.Player == e.Player
				})
				if spun && len(e.Cards) != e.Count {
					t.Fatalf("%s: the log hides the cards of a Roulette: %+v", names, e)
				}
				shows = shows || e.Player != "You" && e.Cards != nil && e.Type != track.Play && !spun
			}
			if g.Rules.Deck.Flip { // which shows the backs, and after a Flip the faces that they were
				shows = turn.Over || turn.Log.Dealt[1].Cards[0].Valid() && !slices.ContainsFunc(turn.Log.Entries, func(e track.Entry) bool { return e.Card.Rank == uno.Flip })
			}
			if winner, _, _ := replay.Winner(); shows != turn.Over || max(winner, Nobody) != turn.Winner {
				t.Fatalf("%s: over is %v, the log shows other hands: %v; the winner is %d, and %d by the log", names, turn.Over, shows, turn.Winner, winner)
			}
			if over, g.Moves = turn.Over, turn.Moves; len(turn.Legal) > 0 {
				var seen uno.View
				_, err := replay.Ask(&seen, &track.Question{Player: "You", ToMove: turn.Log.Players[turn.View.SeatToMove]})
				if seen.DeckBack = turn.View.DeckBack; err != nil || !reflect.DeepEqual(seen, turn.View) {
					t.Fatalf("%s: the view is %+v, but from the person's log %+v, %v", names, turn.View, seen, err)
				}
				g.Moves = append(g.Moves, turn.Legal[0])
			}
		}
	}
}

func TestAGameReplaysUnderOtherBotsAndCanBeTakenBack(t *testing.T) {
	g := &Game{Seed: 7, Bots: []Bot{{Skill: 1}, {Skill: 1}}, Ceiling: 1}
	var turns []*Turn
	for range 5 {
		turn, err := On(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		turns, g.Moves = append(turns, turn), append(slices.Clone(turn.Moves), turn.Legal[0])
	}
	g.Bots = make([]Bot, 2)
	for i, cut := range turns[4].AskedAt {
		g.Moves = turns[4].Moves[:cut]
		if again, err := On(t.Context(), g); err != nil || !reflect.DeepEqual(again.Log, turns[i].Log) || !slices.Equal(again.Legal, turns[i].Legal) {
			t.Errorf("choice %d was %+v, and is now %+v, %v", i, turns[i], again, err)
		}
	}
	if len(turns[4].AskedAt) != 4 {
		t.Errorf("the person was asked at %v, want four times", turns[4].AskedAt)
	}
}

func TestALegThatNobodyFinishesIsStopped(t *testing.T) {
	g := &Game{Rules: uno.Rules{HandLimit: uno.DealSize}, Bots: make([]Bot, 1)}
	g.Moves = slices.Repeat([]uno.Move{{Action: uno.Pass}}, MaxMoves)
	if turn, err := On(t.Context(), g); err != nil || !turn.Over || turn.Winner != Nobody || turn.Points != 0 {
		t.Errorf("got %+v, %v", turn, err)
	}
}

func TestALegInWhichNobodyCanMoveIsBlocked(t *testing.T) {
	blocked := 0
	for seed := range uint64(30) {
		turn := playOut(t, &Game{Seed: seed, Rules: uno.Rules{HandLimit: uno.DealSize}, Bots: []Bot{{Style: strategy.Natural}}, Ceiling: 1})
		if turn.Blocked != (turn.Winner == Nobody) || len(turn.Moves) > 500 {
			t.Errorf("seed %d: blocked is %v, and the winner %d, after %d moves", seed, turn.Blocked, turn.Winner, len(turn.Moves))
		}
		if turn.Blocked {
			blocked++
		}
	}
	if blocked == 0 {
		t.Error("no leg was blocked")
	}
}

// playOut has the person make the first legal move until the leg is over.
func playOut(t *testing.T, g *Game) *Turn {
	t.Helper()
	for {
		turn, err := On(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		if g.Moves = turn.Moves; turn.Over {
			return turn
		}
		g.Moves = append(g.Moves, turn.Legal[:min(len(turn.Legal), 1)]...)
	}
}

func TestAMatchAddsUpItsLegsAndPassesTheFirstMoveOn(t *testing.T) {
	match, sum := &strategy.Standing{Target: 150}, make([]int, 3)
	for leg, over := 0, false; !over; leg++ {
		turn := playOut(t, &Game{Seed: uint64(leg), Bots: make([]Bot, 2), Ceiling: 1, Match: match, LegsPlayed: leg})
		sum[turn.Winner] += turn.Points
		if over = turn.MatchOver; !slices.Equal(turn.Scores, sum) || over != (slices.Max(sum) >= 150) {
			t.Fatalf("leg %d: the scores are %v, want %v; over is %v", leg, turn.Scores, sum, over)
		}
		first := slices.IndexFunc(turn.Log.Entries, func(e track.Entry) bool { return e.Type != track.SetTurn })
		if replay, err := track.Open(&turn.Log, uno.Rules{}); err != nil || len(replay.Warnings()) > 0 ||
			turn.Log.Entries[first].Player != turn.Log.Players[leg%3] {
			t.Fatalf("leg %d begins with %+v: %v", leg, turn.Log.Entries[first], err)
		}
		match.Scores = turn.Scores
	}
}

func TestTheBotsReadThePersonFromWhereTheLastLegEnded(t *testing.T) {
	for _, known := range []float64{0, 1} {
		g := &Game{Seed: 3, Bots: make([]Bot, 3), Ceiling: 1, Reading: &known}
		if turn := playOut(t, g); turn.Reading == nil || *turn.Reading != known {
			t.Errorf("from %v, the reading is %v", known, turn.Reading)
		}
	}
	g := &Game{Seed: 3, Bots: make([]Bot, 3), Ceiling: 1}
	played := playOut(t, g)
	if replayed := playOut(t, g); *played.Reading != *replayed.Reading {
		t.Errorf("the reading was %v, and is %v in a replay", *played.Reading, *replayed.Reading)
	}
}

func TestRefusals(t *testing.T) {
	one := make([]Bot, 1)
	for field, g := range map[string]Game{
		"version":             {Version: Version + 1, Bots: one},
		"bots":                {Bots: make([]Bot, MaxBots+1)},
		"player":              {Person: strings.Repeat("x", 129), Bots: one},
		"bots[0].name":        {Bots: []Bot{{Name: "You"}}},
		"bots[1].skill_level": {Bots: []Bot{{}, {Skill: 11}}},
		"rules.hand_limit":    {Bots: one, Rules: uno.Rules{HandLimit: 1}},
		"moves":               {Bots: one, Moves: make([]uno.Move, MaxMoves+1)},
		"moves[1]":            {Bots: one, Moves: []uno.Move{{Action: uno.Draw}, {Action: uno.Challenge}}},
	} {
		_, err := On(t.Context(), &g)
		if bad, ok := errors.AsType[*uno.FieldError](err); !ok || bad.Field != field {
			t.Errorf("want a refusal of %s, got %v", field, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := On(ctx, &Game{Bots: one, Moves: []uno.Move{{Action: uno.Draw}, {Action: uno.Pass}}}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled call gets %v", err)
	}
}
