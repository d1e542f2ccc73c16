package strategy

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

type signedTable struct {
	seats int
	rules uno.Rules
}

// signedTables are the games that the signatures are taken over.
var signedTables = []signedTable{
	{2, uno.Rules{}},
	{4, uno.Rules{}},
	{2, uno.Rules{Stacking: uno.StackingAny, WildDrawFour: uno.WildDrawFourChallenge, NoWildOnWild: true}},
	{3, uno.Rules{WildDrawFour: uno.WildDrawFourChallenge, AfterDraw: uno.AfterDrawPlayAny, NoActionFinish: true}},
	{6, uno.Rules{Stacking: uno.StackingSameCard, WildDrawFour: uno.WildDrawFourAnyTime, DrawUntilPlayable: true, SevenSwaps: true, ZeroRotates: true}},
	{13, uno.Rules{ForcedPlay: true, AfterDraw: uno.AfterDrawMustPlay, WildDrawFour: uno.WildDrawFourLastResort}},
}

// partyTables have the switches that signedTables lack.
var partyTables = []signedTable{
	{2, uno.Rules{MultiPlay: uno.MultiPlaySameNumber, JumpIn: true, ReverseNeverSkips: true, KnockoutAt: 12}},
	{4, uno.Rules{Stacking: uno.StackingAnyColor, ReverseDeflects: true, SkipDeflects: true, JumpIn: true, SevenSwaps: true}},
	{3, uno.Rules{
		Stacking: uno.StackingSameCard, WildDrawFour: uno.WildDrawFourChallenge, ChallengeStacked: true, SkipDeflects: true,
		DeflectNeedsMatch: true, VictimKeepsTurn: true, NoDrawFinish: true, HandLimit: 10,
	}},
	{5, uno.Rules{
		MultiPlay: uno.MultiPlayIdentical, ZeroRotates: true, NoWildFinish: true, AfterDraw: uno.AfterDrawTurnEnds, Decks: 2,
		Deck: uno.Deck{SwapHands: uno.Copies(1), ShuffleHands: uno.Copies(1), Blanks: uno.Copies(3)},
	}},
}

// signedRequests are 100 choices from each table: with the whole history, with the discards alone,
// bare, and with a known card.
func signedRequests(tables []signedTable) (requests []Request) {
	for stream, s := range tables {
		rng, table := engine.NewRand(9, uint64(stream)), &engine.Table{Logging: true}
		for end := len(requests) + 100; len(requests) < end; {
			table.Deal(s.rules, s.seats, engine.OnAnyCard, engine.Rand(rng.Uint64()))
			for ; !table.Over() && len(requests) < end; table.Apply(policy.ThumbMove(table, &rng)) {
				if len(table.Moves(nil)) == 1 || table.Debt == 0 && rng.Intn(2) == 0 {
					continue
				}
				r := Request{Rules: s.rules}
				enginetest.View(table, &r.View)
				switch rng.Intn(6) {
				case 0:
					r.View.History = nil
				case 1:
					r.View.History, r.View.Discards = nil, nil
				case 2:
					r.View.Known = []uno.KnownCard{{Seat: 1, Card: table.Hands[(table.Seat+1)%s.seats].Set().First().Unpack()}}
				}
				requests = append(requests, r)
			}
		}
	}
	return requests
}

// A signature covers every move, score, plan, reason and margin, and the nodes that they took. A change that
// is not meant to alter play leaves all of them alone. One that is meant to comes with a match.
func TestSignatures(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Request)
		want   string
	}{
		"combined":           {func(*Request) {}, "b2a7e6ff in 730104 nodes, margins d1a97c62"},
		"without look-ahead": {func(r *Request) { r.Budget.MaxNodes = 1 }, "435ca22e in 600 nodes, margins 96ed821f"},
		"for points":         {func(r *Request) { r.Objective, r.Budget.MaxNodes = Points, 500 }, "8ce35a7c in 270358 nodes, margins 0793bb62"},
		"at skill 5":         {func(r *Request) { r.Skill = 5 }, "787d34bd in 600 nodes, margins bb593c72"},
		"dijkstra":           {func(r *Request) { r.Evaluator = Dijkstra }, "bca632d7 in 1950 nodes, margins 1bec85be"},
		"minimax":            {func(r *Request) { r.Evaluator, r.Budget.MaxNodes = Minimax, 1000 }, "c4f637bc in 599075 nodes, margins 1bec85be"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := signature(t, signedTables, c.change); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestSignaturesUnderPartyRules(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Request)
		want   string
	}{
		"combined":           {func(r *Request) { r.Budget.MaxNodes = 1500 }, "16adeb4a in 490731 nodes, margins c75e7f57"},
		"without look-ahead": {func(r *Request) { r.Budget.MaxNodes = 1 }, "8bb4f0b6 in 400 nodes, margins 1c82bce9"},
		"dijkstra":           {func(r *Request) { r.Evaluator = Dijkstra }, "2c6cc5b2 in 935 nodes, margins 43fd8102"},
		"minimax":            {func(r *Request) { r.Evaluator, r.Budget.MaxNodes = Minimax, 500 }, "4cb32cb5 in 200000 nodes, margins 43fd8102"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := signature(t, partyTables, c.change); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

// signature sums up the rankings of the signed requests, each with a change.
func signature(t *testing.T, tables []signedTable, change func(*Request)) string {
	sum, margins, nodes := crc32.NewIEEE(), crc32.NewIEEE(), 0
	for _, r := range signedRequests(tables) {
		change(&r)
		ranking := rankedBy(t, r.Evaluator, r)
		for _, m := range ranking.Moves {
			fmt.Fprintln(sum, m.Move, m.Score, m.WinProbability, m.Reason, m.CallUno, m.Bluff, m.DrawCount)
			fmt.Fprintln(margins, m.Margin, m.HasMargin)
			for _, step := range m.Plan {
				fmt.Fprintln(sum, step.Seat, step.Move)
			}
		}
		fmt.Fprintln(sum, ranking.Stats.Nodes, ranking.Stats.Depth, ranking.Stats.Samples, ranking.Stats.Exact, ranking.Warnings)
		nodes += ranking.Stats.Nodes
	}
	return fmt.Sprintf("%08x in %d nodes, margins %08x", sum.Sum32(), nodes, margins.Sum32())
}
