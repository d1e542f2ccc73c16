package play

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/story"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// shouting is what came of some games in which the person catches every bot that it can.
type shouting struct{ botsCalled, botsMissed, personLeftOne, personFined int }

func playWithCalls(t *testing.T, level int, personCalls bool) (s shouting) {
	for seed := range 24 {
		g := &Game{Seed: uint64(seed), Rules: preset(t, ruleSets[seed%len(ruleSets)]), Bots: []Bot{{Skill: level}}, Ceiling: 1, UnoCalls: true}
		for {
			turn, err := On(t.Context(), g)
			if err != nil {
				t.Fatalf("game %d: %v", seed, err)
			}
			if i := slices.IndexFunc(turn.Sights, func(s Sight) bool { return s.Uncalled != 0 }); i >= 0 {
				g.Moves = append(turn.Moves[:turn.Sights[i].Moves], uno.Move{Action: uno.Catch})
				if caught, err := On(t.Context(), g); err != nil || caught.Sights[0].HandSizes[1] != 3 || !slices.Contains(caught.AskedAt, len(g.Moves)-1) {
					t.Fatalf("game %d, after a catch: %+v, %v", seed, caught, err)
				}
				s.botsMissed++
				continue
			}
			for _, m := range turn.Moves[len(g.Moves):] {
				switch m.Action {
				case uno.CallUno:
					s.botsCalled++
				case uno.Catch:
					s.personFined++
				}
			}
			if g.Moves = turn.Moves; turn.Over {
				checkReplay(t, g, turn)
				break
			}
			if len(turn.Legal) == 0 {
				continue
			}
			if g.Moves = append(g.Moves, turn.Legal[0]); len(turn.View.Hand) == 2 && turn.Legal[0].Action == uno.Play {
				if s.personLeftOne++; personCalls {
					g.Moves = append(g.Moves, uno.Move{Action: uno.CallUno})
				}
			}
		}
	}
	return s
}

// checkReplay holds a finished game to its log, and to itself under another level.
func checkReplay(t *testing.T, g *Game, turn *Turn) {
	if replay, err := track.Open(&turn.Log, g.Rules); err != nil || len(replay.Warnings()) > 0 {
		t.Fatalf("the log of game %d does not fit: %v, %v", g.Seed, err, replay)
	}
	unmarked := map[story.Kind]int{}
	for _, m := range turn.Moves {
		unmarked[map[uno.Action]story.Kind{uno.CallUno: story.Call, uno.Catch: story.MissedCall}[m.Action]]++
	}
	for _, h := range turn.Highlights {
		unmarked[h.Kind]--
	}
	if unmarked[story.Call] != 0 || unmarked[story.MissedCall] != 0 {
		t.Fatalf("the story of game %d lacks %d calls and %d catches", g.Seed, unmarked[story.Call], unmarked[story.MissedCall])
	}
	g.Bots[0].Skill = 5
	if again, err := On(t.Context(), g); err != nil || !reflect.DeepEqual(again.Log, turn.Log) {
		t.Fatalf("game %d replays otherwise: %v", g.Seed, err)
	}
}

func TestACallIsDueJustAfterThePersonsLastCardButOne(t *testing.T) {
	due := 0
	for seed := range uint64(10) {
		g := &Game{Seed: seed, Bots: []Bot{{Skill: 1}}, UnoCalls: true, Ceiling: 1}
		played := playOut(t, g)
		for _, at := range played.AskedAt {
			g.Moves = played.Moves[:at+1]
			turn, err := On(t.Context(), g)
			if err != nil {
				t.Fatal(err)
			}
			first := turn.Sights[0]
			if want := played.Moves[at].Action == uno.Play && first.HandSizes[person] == 1; first.CallDue != want {
				t.Fatalf("seed %d, move %d: got %+v", seed, at, first)
			} else if want {
				due++
			}
		}
	}
	if due == 0 {
		t.Error("no call was ever due")
	}
}

func TestTheLevelDecidesWhoMissesACallAndWhoCatchesOne(t *testing.T) {
	if s := playWithCalls(t, 10, false); s.botsMissed > 0 || s.botsCalled == 0 || s.personFined < s.personLeftOne*3/4 || s.personFined == 0 {
		t.Errorf("at level 10: %+v", s)
	}
	if s := playWithCalls(t, 1, false); s.botsMissed < s.botsCalled/3 || s.botsCalled < s.botsMissed/2 || s.personFined > s.personLeftOne/4 {
		t.Errorf("at level 1: %+v", s)
	}
	if s := playWithCalls(t, 10, true); s.personFined > 0 || s.personLeftOne == 0 {
		t.Errorf("against a person who calls: %+v", s)
	}
}

func TestACallOrACatchOutOfPlaceIsRefused(t *testing.T) {
	for want, g := range map[string]Game{
		"needs uno_calls":  {Moves: []uno.Move{{Action: uno.Catch}}},
		"must follow":      {Moves: []uno.Move{{Action: uno.CallUno}}, UnoCalls: true},
		"nobody has just ": {Moves: []uno.Move{{Action: uno.Catch}}, UnoCalls: true},
	} {
		g.Bots = make([]Bot, 1)
		if _, err := On(t.Context(), &g); err == nil || !strings.Contains(err.Error(), "moves[0]") || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
