package engine_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestThePairingHasTheSheetsCopiesOnBothSides(t *testing.T) {
	deck := enginetest.Flip.Deck
	for _, side := range []uno.Side{uno.Light, uno.Dark} {
		makeup := Classic().For(deck).On(side)
		for card := range AllCards.All {
			if got, want := makeup.Count(card), card.Unpack().Rank.Kind().FlipCopies[side]; got != want {
				t.Errorf("the %v side has %d of %v, want %d", side, got, card.On(side), want)
			}
		}
	}
	if distinct := slices.Compact(slices.Clone(Pairing)); deck.Size() != 112 || len(Pairing) != 112 || len(distinct) != 111 {
		t.Errorf("%d cards and %d pairs, of which %d differ", deck.Size(), len(Pairing), len(distinct))
	}
}

// flipTable has hands with | between, the discards from the bottom, and the draw pile from the top. A card is its light face, a
// slash, and its dark face.
func flipTable(rules uno.Rules, side uno.Side, hands, discards, draw string) *Table {
	pairs := func(text string) (list []Pair) {
		for card := range strings.FieldsSeq(text) {
			light, dark, _ := strings.Cut(card, "/")
			list = append(list, Pair{enginetest.Card(light), enginetest.Card(dark)})
		}
		return list
	}
	t := new(Table)
	t.Reset(&Turn{Rules: rules, Seats: strings.Count(hands, "|") + 1, Step: 1, Side: side, Drawn: NoCard, Previous: NoColor})
	for seat, hand := range strings.Split(hands, "|") {
		for _, pair := range pairs(hand) {
			t.Sides.Deal(&t.Turn, seat, pair)
		}
	}
	for _, pair := range pairs(discards) {
		t.Sides.Discard(&t.Turn, Held{Pair: pair})
		t.Top, t.Color = pair[side], pair[side].Color()
	}
	t.Sides.Draw = pairs(draw)
	slices.Reverse(t.Sides.Draw)
	t.FaceHands()
	return t
}

// makeMoves makes some, as they are printed.
func makeMoves(t *testing.T, table *Table, moves ...string) {
	t.Helper()
	for _, name := range moves {
		legal := table.Moves(nil)
		i := slices.IndexFunc(legal, func(m Move) bool { return m.On(table.Side).String() == name })
		if i < 0 {
			t.Fatalf("%s is not among %v", name, legal)
		}
		table.Apply(legal[i])
	}
}

func TestTheRulesOfFlip(t *testing.T) {
	const filler, pile = "G1/Orange-5 G2/Teal-9", "R1/Teal-1 R2/Wild R3/Pink-3 R4/Pink-4 R6/Teal-6 R7/Purple-7"
	official, _ := uno.Preset("flip", "official")
	stacking, _ := uno.Preset("flip", "stack-any-color", "deflection")
	for name, c := range map[string]struct {
		rules                 uno.Rules
		side                  uno.Side
		hand, discards, moves string
		top                   string
		seat                  int
		sizes                 []int
	}{
		"a Flip brings up the back of the bottom card, to no effect": {
			hand: "R-Flip/Pink-8 B1/Pink-1", discards: "R2/Purple-Draw5 R5/Teal-5", moves: "R-Flip", top: "Purple-Draw5", seat: 1, sizes: []int{1, 2, 2},
		},
		"the next Flip brings up the first": {
			hand: "R-Flip/Pink-8 B1/Teal-Flip B2/Pink-2", discards: "R5/Teal-5", moves: "R-Flip,draw,pass,draw,pass,Teal-Flip", top: "R-Flip", seat: 1, sizes: []int{1, 3, 3},
		},
		"the draw pile turns over as a block": {
			hand: "R-Flip/Pink-8 B1/Pink-1", discards: "R5/Purple-5", moves: "R-Flip,draw,Purple-7", top: "Purple-7", seat: 2, sizes: []int{1, 2, 2},
		},
		"the player of a Flip names the colour, and nobody draws": {
			rules: official, hand: "R-Flip/Pink-8 B1/Pink-1", discards: "R3/Wild-DrawColor", moves: "R-Flip,name teal,Teal-9", top: "Teal-9", seat: 2, sizes: []int{1, 1, 2},
		},
		"a wild does not stop a draw to a colour": {
			side: uno.Dark, hand: "R3/Wild-DrawColor B1/Pink-1", discards: "R5/Teal-5", moves: "Wild-DrawColor as pink", top: "Wild-DrawColor", seat: 2, sizes: []int{1, 5, 2},
		},
		"a draw to a colour is neither stacked on nor deflected": {
			rules: stacking, side: uno.Dark, hand: "R3/Wild-DrawColor B1/Pink-1", discards: "R5/Teal-5", moves: "Wild-DrawColor as pink", top: "Wild-DrawColor", seat: 2, sizes: []int{1, 5, 2},
		},
		"a wrong challenger draws to the colour, and two more": {
			rules: official, side: uno.Dark, hand: "R3/Wild-DrawColor B1/Pink-1", discards: "R5/Teal-5", moves: "Wild-DrawColor as pink,challenge", top: "Wild-DrawColor", seat: 2, sizes: []int{1, 7, 2},
		},
		"a caught bluffer draws to the colour": {
			rules: official, side: uno.Dark, hand: "R3/Wild-DrawColor B1/Teal-2", discards: "R5/Teal-5", moves: "Wild-DrawColor as pink,challenge", top: "Wild-DrawColor", seat: 1, sizes: []int{4, 2, 2},
		},
		"the victim of a last Wild Draw Colour still draws": {
			side: uno.Dark, hand: "R3/Wild-DrawColor", discards: "R5/Teal-5", moves: "Wild-DrawColor as purple", top: "Wild-DrawColor", sizes: []int{0, 8, 2},
		},
	} {
		t.Run(name, func(t *testing.T) {
			c.rules.Deck.Flip = true
			table := flipTable(c.rules, c.side, c.hand+"|"+filler+"|"+filler, c.discards, pile)
			makeMoves(t, table, strings.Split(c.moves, ",")...)
			if top := table.Top.On(table.Side).String(); top != c.top || table.Seat != c.seat || !slices.Equal(sizes(table), c.sizes) || table.Debt != 0 {
				t.Errorf("%s is on top, seat %d is to move and owes %d, and the hands are %v", top, table.Seat, table.Debt, sizes(table))
			}
		})
	}
}

func TestALastFlipScoresTheNewSide(t *testing.T) {
	table := flipTable(enginetest.Flip, uno.Light, "R-Flip/Pink-8 | G1/Teal-SkipAll G2/Wild G3/Wild-DrawColor", "R5/Wild", "")
	if makeMoves(t, table, "R-Flip"); table.Winner != 0 || table.Points(1) != 30+40+60 {
		t.Errorf("seat %d wins %d points", table.Winner, table.Points(1))
	}
}

func TestWhoSeesWhichFace(t *testing.T) {
	table := flipTable(enginetest.Flip, uno.Light, "R-Flip/Pink-8 B1/Pink-1 | G1/Orange-5", "R5/Teal-5", "Y7/Pink-7")
	want := func(when string, seat, index, viewer int, light, dark bool) {
		t.Helper()
		if seen := table.Sides.Hands[seat][index].SeenBy(viewer); seen[uno.Light] != NoCard != light || seen[uno.Dark] != NoCard != dark {
			t.Errorf("%s, seat %d knows %v of card %d of seat %d", when, viewer, seen, index, seat)
		}
	}
	want("at the deal", 0, 1, 0, true, false)
	want("at the deal", 0, 1, 1, false, true)
	makeMoves(t, table, "draw", "pass")
	want("after a draw", 0, 2, 0, true, true)
	want("after a draw", 0, 2, 1, false, true)
	makeMoves(t, table, "draw", "R-Flip")
	want("after a Flip", 0, 0, 0, true, true)
	want("after a Flip", 0, 0, 1, true, true)
}

func TestRandomGamesOfFlip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng, table := NewRand(rapid.Uint64().Draw(t, "seed"), 0), &Table{Logging: true}
		table.Deal(enginetest.RandomFlipRules(&rng), rapid.IntRange(2, 14).Draw(t, "seats"), Opening(rng.Intn(2)), Rand(rng.Uint64()))
		var public Public
		public.Start(&table.Turn)
		for seat, size := range sizes(table) {
			public.Sizes[seat] = int32(size)
		}
		recklessness := rapid.Float32Range(0, 1).Draw(t, "recklessness")
		for n := 0; n < 200 && !table.Over(); n++ {
			checkPairs(t, table)
			moves, m := checkMoves(t, table), policy.RandomMove(table, &rng)
			if rng.Float32() < recklessness {
				m = moves[rng.Intn(len(moves))]
			}
			table.Log = table.Log[:0]
			table.Apply(m)
			for _, e := range table.Log {
				public.Observe(&e)
			}
			for seat, size := range sizes(table) {
				if !table.Over() && public.Size(seat) != size || public.Side != table.Side || public.Top != table.Top {
					t.Fatalf("after %v, the events leave %+v, and the table is %+v with the hands %v", m, public, table.Turn, sizes(table))
				}
			}
		}
	})
}

// checkPairs holds a copy of a table to its cards: each is in one place, and the hands and the top card are their faces in play.
func checkPairs(t *rapid.T, original *Table) {
	var table Table
	table.CopyFrom(original)
	all := slices.Concat(table.Sides.Draw, table.Sides.Aside)
	for _, cards := range append(slices.Clip(table.Sides.Hands), table.Sides.Discards) {
		for _, held := range cards {
			all = append(all, held.Pair)
		}
	}
	if want := slices.Repeat(Pairing, table.Rules.Decks); !slices.Equal(slices.SortedFunc(slices.Values(all), Pair.Compare), slices.SortedFunc(slices.Values(want), Pair.Compare)) {
		t.Fatalf("the %d cards on the table are not %d decks", len(all), table.Rules.Decks)
	}
	if table.FaceHands(); !slices.Equal(table.Hands, original.Hands) || table.Top != table.Sides.Top().Pair[table.Side] {
		t.Fatalf("the faces in play are not those of the %v side", table.Side)
	}
}

// A saved game has a move for each debt that its rules left open, so a card of another edition may not open one.
func TestTheCardsOfFlipAnswerNoDebtInAnotherGame(t *testing.T) {
	turn := Turn{Rules: uno.Rules{Stacking: uno.StackingSameOrHigher, NoWildOnWild: true}}
	if answers := turn.AnswersTo(enginetest.WildFour, 0); !answers.Empty() {
		t.Errorf("%v answers a +4", answers.First())
	}
}
