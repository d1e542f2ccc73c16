package client_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/jsonread"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/strategy/arena"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestTableFollowsWholeGames(t *testing.T) {
	random, err := arena.ParsePlayer("random")
	must(t, err)
	novice, err := arena.ParsePlayer("amateur") // who also challenges, and draws on purpose
	must(t, err)
	seen := map[string]bool{}
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		flip := func() bool { return rng.IntN(3) == 0 }
		rules := uno.Rules{
			Stacking: uno.Stacking(rng.IntN(5)), WildDrawFour: uno.WildDrawFourRule(rng.IntN(4)), AfterDraw: uno.AfterDraw(rng.IntN(4)),
			DrawUntilPlayable: flip(), ForcedPlay: flip(), ReverseNeverSkips: flip(), NoWildOnWild: flip(), NoWildFinish: flip(), SevenSwaps: flip(), ZeroRotates: flip(),
		}
		players := append(slices.Repeat([]arena.Player{random}, rng.IntN(6)), novice, novice)
		game, err := arena.Play(t.Context(), &arena.Match{Players: players, Rules: rules, Seed: seed, MaxRounds: 20})
		must(t, err)
		leg := &game.Legs[0]
		r := replay{T: t, hands: leg.Hands, seen: seen}
		r.table, err = client.NewTable(client.Setup[int]{Players: []int{0, 1, 2, 3, 4, 5, 6}[:len(players)], Top: leg.Top, Rules: rules})
		must(t, err)
		for i := range leg.Steps {
			step := &leg.Steps[i]
			r.follow(step, r.ask(step), rules.ZeroRotates)
		}
	}
	for _, kind := range []string{"reshuffle", "challenge", "penalty", "debt", "known", "swap", "rotation"} {
		if !seen[kind] {
			t.Errorf("no game had a %s", kind)
		}
	}
}

// replay reports a recorded game to a table, and keeps the true hands beside it.
type replay struct {
	*testing.T
	table *client.Table[int]
	hands [][]uno.Card
	seen  map[string]bool
}

// ask holds the mover's request against the true hands, and its ranking against the move made.
func (r *replay) ask(step *arena.Step) uno.View {
	request, err := r.table.Request(step.Seat, r.hands[step.Seat])
	must(r.T, err)
	view, err := wire.Classic.View(request.GetState())
	must(r.T, err)
	for i, size := range view.Opponents {
		id, err := r.table.PlayerAt(step.Seat, i+1)
		must(r.T, err)
		hand := slices.Clone(r.hands[id])
		if size != len(hand) {
			r.Fatalf("player %d holds %d cards: %v", id, len(hand), request)
		}
		for _, known := range view.Known {
			if known.Seat == i+1 {
				hand, r.seen["known"] = r.without(hand, known.Card), true
			}
		}
	}
	request.Budget = &unov1.Budget{MaxNodes: 1}
	response, err := handlers.StrategyService().RankMoves(r.Context(), request)
	if err != nil || len(response.GetWarnings()) > 0 {
		r.Fatal(err, response.GetWarnings(), request)
	}
	if !slices.ContainsFunc(response.GetMoves(), func(m *unov1.RankedMove) bool { return client.Move(m) == step.Move }) {
		r.Fatalf("%v is not among %v for %v", step.Move, response.GetMoves(), request)
	}
	// Once the discards are reshuffled, only the log still shows what the first card was laid on.
	var slack float64
	if slices.ContainsFunc(view.History, func(e uno.Event) bool { return e.Type == uno.EventReshuffle }) {
		slack = 0.02
	}
	wantSameFromLog(r.T, r.table, request, response, slack, strconv.Itoa(step.Seat))
	return view
}

func (r *replay) follow(step *arena.Step, view uno.View, zeroRotates bool) {
	for _, e := range step.Events {
		r.seen[e.Type.String()] = true
		switch e.Type {
		case uno.EventPlay:
			r.play(e, view.Counterclockwise, zeroRotates)
		case uno.EventDraw:
			r.hands[e.Seat] = append(r.hands[e.Seat], step.Drawn...)
			must(r.T, r.table.Draw(e.Seat, step.Drawn[0]))
		case uno.EventPenalty:
			if step.Move.Action == uno.Draw {
				if r.seen["debt"] = true; e.Count != view.Debt && len(view.Discards) > view.Debt {
					r.Fatalf("a debt of %d was given as %d", e.Count, view.Debt)
				}
			}
			r.hands[e.Seat] = append(r.hands[e.Seat], step.Drawn...)
			must(r.T, r.table.Penalty(e.Seat, e.Count))
		case uno.EventPass:
			must(r.T, r.table.Pass(e.Seat))
		case uno.EventChallenge:
			must(r.T, r.table.Challenge(e.Seat))
		default:
			r.table.Reshuffle()
		}
	}
}

func (r *replay) play(e uno.Event, counterclockwise, zeroRotates bool) {
	r.hands[e.Seat] = r.without(r.hands[e.Seat], e.Card)
	must(r.T, r.table.Play(e.Seat, e.Card, e.Color))
	switch {
	case e.Swapped:
		r.hands[e.Seat], r.hands[e.Target], r.seen["swap"] = r.hands[e.Target], r.hands[e.Seat], true
		must(r.T, r.table.Swap(e.Target))
	case zeroRotates && e.Card.Rank == uno.Zero && len(r.hands[e.Seat]) > 0:
		cut := len(r.hands) - 1
		if counterclockwise {
			cut = 1
		}
		r.hands, r.seen["rotation"] = slices.Concat(r.hands[cut:], r.hands[:cut]), true
	}
}

func (r *replay) without(hand []uno.Card, card uno.Card) []uno.Card {
	i := slices.Index(hand, card)
	if i < 0 {
		r.Fatalf("%v is not in %v", card, hand)
	}
	return slices.Delete(hand, i, i+1)
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func card(code string) uno.Card {
	c, _ := uno.ParseCard(code)
	return c
}

// newTable seats a, b and c with two cards each.
func newTable(t *testing.T, top string, rules uno.Rules) *client.Table[string] {
	t.Helper()
	table, err := client.NewTable(client.Setup[string]{Players: []string{"a", "b", "c"}, Top: card(top), Rules: rules, HandSize: 2})
	must(t, err)
	return table
}

// wantState compares a player's state, less the hand, the history and the discards, with its JSON.
func wantState(t *testing.T, table *client.Table[string], id, hand, text string) {
	t.Helper()
	cards, cardsErr := uno.ParseCards(hand)
	request, err := table.Request(id, cards)
	want := new(unov1.GameState)
	must(t, cardsErr, err, jsonread.Unmarshal([]byte(text), want))
	view, err := wire.Classic.View(want)
	must(t, err)
	got := request.GetState()
	got.Hand, got.History, got.DiscardPile = nil, nil, nil
	if !proto.Equal(got, wire.StateProto(&view)) {
		t.Errorf("%s: got %v, want %v", id, got, want)
	}
}

func TestTableColorChoices(t *testing.T) {
	table := newTable(t, "Wild", uno.Rules{WildDrawFour: uno.WildDrawFourChallenge})
	wantState(t, table, "a", "R1,+4", `{"top_card": "Wild", "opponent_hand_sizes": [2, 2], "color_choice": "opening"}`)
	must(t, table.NameColor(uno.Red), table.Play("a", card("blue +4"), uno.NoColor))
	wantState(t, table, "a", "R1", `{"top_card": "+4", "opponent_hand_sizes": [2, 2], "color_choice": "after_play"}`)
	if _, err := table.Request("b", []uno.Card{card("B1"), card("B2")}); err == nil {
		t.Error("the stale colour of a wild was taken for its named one")
	}
	must(t, table.NameColor(uno.Green), table.Penalty("a", 2)) // a missed call, which pays no debt
	wantState(t, table, "b", "B1,B2",
		`{"top_card": "+4", "active_color": "green", "opponent_hand_sizes": [2, 3], "pending_draw": 4, "previous_color": "red"}`)
	must(t, table.Challenge("b"), table.Reveal("b", "a", card("R1")), table.Penalty("a", 4))
	wantState(t, table, "b", "B1,B2",
		`{"top_card": "+4", "active_color": "green", "opponent_hand_sizes": [2, 7], "known_cards": {"seat": 2, "card": "R1"}}`)
	wantState(t, table, "c", "B1,B2", `{"top_card": "+4", "active_color": "green", "opponent_hand_sizes": [7, 2]}`)
}

func TestTableDebtsSkipWhoHasLeft(t *testing.T) {
	table := newTable(t, "R5", uno.Rules{Stacking: uno.StackingSameCard})
	must(t, table.Join("d", "a", 3), table.Leave("b"), table.Play("d", card("R-Reverse"), 0), table.Play("a", card("R+2"), 0), table.Play("c", card("G+2"), 0))
	const state = `{"top_card": "G+2", "active_color": "green", "direction": "counterclockwise", "opponent_hand_sizes": [0, 1, 1]`
	wantState(t, table, "d", "B1,B2", state+`, "pending_draw": 4}`)
	for range 4 {
		must(t, table.Draw("d", card("Y1")))
	}
	wantState(t, table, "d", "B1,B2,Y1,Y1,Y1,Y1", state+`}`)
}

func TestTableShowsADrawnCardToItsPlayerAlone(t *testing.T) {
	table, err := client.NewTable(client.Setup[string]{Players: []string{"a", "b", "c"}, Top: card("R5"), HandSize: 1, Teams: [][]string{{"a", "c"}}})
	must(t, err, table.Draw("a", card("R9")))
	const state = `{"top_card": "R5", "active_color": "red", `
	wantState(t, table, "a", "B1,R9", state+`"opponent_hand_sizes": [1, 1], "drawn_card": "R9", "teammate_seats": 2}`)
	wantState(t, table, "b", "B2", state+`"opponent_hand_sizes": [1, 2]}`)
}

func TestTableDeflectsADebt(t *testing.T) {
	table := newTable(t, "R5", uno.Rules{ReverseDeflects: true, SkipDeflects: true})
	must(t, table.Play("a", card("+4"), uno.Blue), table.Play("b", card("G-Skip"), 0), table.Play("c", card("Y-Reverse"), 0))
	wantState(t, table, "b", "B1", `{"top_card": "Y-Reverse", "active_color": "yellow", "direction": "counterclockwise",
		"opponent_hand_sizes": [1, 1], "pending_draw": 4, "debt_card": "blue +4"}`)
}

func TestTableFollowsARunAndAJump(t *testing.T) {
	table := newTable(t, "R5", uno.Rules{MultiPlay: uno.MultiPlaySameNumber, SevenSwaps: true, ZeroRotates: true, JumpIn: true})
	must(t, table.Play("a", card("R7"), 0))
	const state = `{"top_card": "R7", "active_color": "red", `
	wantState(t, table, "a", "G7", state+`"opponent_hand_sizes": [2, 2], "continuing": true}`)
	must(t, table.Pass("a"))
	wantState(t, table, "a", "G7", state+`"opponent_hand_sizes": [2, 2], "swap_choice": true}`)
	must(t, table.Swap("b"))
	request, err := table.JumpRequest("c", "b", []uno.Card{card("R7"), card("B1")})
	must(t, err, table.Pass("c"))
	if got := request.GetState(); got.GetSeatToMove() != 2 || !slices.Equal(got.GetOpponentHandSizes(), []uint32{2, 1}) {
		t.Errorf("got %v", got)
	}
	must(t, table.Play("b", card("R0"), 0), table.Play("c", card("R0"), 0)) // b goes out, and c lays the twin
	table.EndRun()
	request, err = table.JumpRequest("c", "a", []uno.Card{card("R0"), card("B2")})
	must(t, err)
	if got := request.GetState(); len(got.GetHistory()) != 3 || !slices.Equal(got.GetOpponentHandSizes(), []uint32{1, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestTableOffersNoChallengeOfWhoHasLeft(t *testing.T) {
	table := newTable(t, "R5", uno.Rules{WildDrawFour: uno.WildDrawFourChallenge})
	must(t, table.Play("a", card("+4"), uno.Blue), table.Leave("a"))
	wantState(t, table, "b", "B1,B2", `{"top_card": "+4", "active_color": "blue", "opponent_hand_sizes": [2, 0], "pending_draw": 4}`)
}

func TestTableRefusesBadReports(t *testing.T) {
	table := newTable(t, "R5", uno.Rules{})
	must(t, table.Leave("c"))
	_, outOfStep := table.Request("a", []uno.Card{card("R1")})
	_, twice := client.NewTable(client.Setup[int]{Players: []int{1, 1}, Top: card("R5")})
	_, noSeat := table.PlayerAt("a", 3)
	for want, err := range map[string]error{
		"z is not at the table": table.Pass("z"), `"c" is out`: table.Draw("c", card("R1")), "card: is required": table.Play("a", uno.Card{}, 0),
		"no 7": table.Swap("b"), "not a wild": table.NameColor(uno.Red), "not a draw card": table.Challenge("a"), "-1 is not": table.Penalty("a", -1),
		"2 by the reports": outOfStep, "already": twice, "seat 3": noSeat,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	wantState(t, table, "a", "R1,R2", `{"top_card": "R5", "active_color": "red", "opponent_hand_sizes": [2, 0]}`)
}
