package strategy

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/record"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// eachFlipRequest plays games between casual players, and visits each choice as the mover's request.
func eachFlipRequest(t testing.TB, games int, rulesOf func(*engine.Rand) (rules uno.Rules, seats int), visit func(*engine.Table, Request)) {
	for game := range games {
		rng, table := engine.NewRand(uint64(game), 0), &engine.Table{Logging: true}
		rules, seats := rulesOf(&rng)
		names := strings.Fields("ann bob cy dee eve")[:seats]
		table.Deal(rules, seats, engine.OnAnyCard, engine.Rand(rng.Uint64()))
		replay, err := track.Open(new(record.NewLog(names, table.TopCard(), table.AllHands())), rules)
		for n := 0; err == nil && n < 80 && !table.Over(); n++ {
			r, q := Request{Rules: rules}, track.Question{Player: names[table.Seat]}
			if table.Stage == engine.Jumping {
				q.ToMove = names[table.Due]
			}
			if _, err = replay.Ask(&r.View, &q); err == nil && len(table.Moves(nil)) > 1 {
				r.View.DeckBack, r.Names = table.DeckBack().On(table.Side.Other()), replay.Seats(table.Seat)
				visit(table, r)
			}
			step := record.Make(table, policy.ThumbMove(table, &rng))
			err = uno.FirstError(err, replay.Follow(step.Record(nil, names)))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func anyFlip(rng *engine.Rand) (uno.Rules, int) {
	return enginetest.RandomFlipRules(rng), 2 + rng.Intn(4)
}

func TestEveryEvaluatorRanksTheLegalMovesOfFlip(t *testing.T) {
	n, seen := 0, map[uno.FactorKind]bool{}
	eachFlipRequest(t, 40, anyFlip, func(table *engine.Table, r Request) {
		n++
		r.Evaluator, r.Objective, r.Budget.MaxNodes, r.Skill = Evaluator(n%3), Objective(n/3%4), 1+n%5/4*400, n%7/4*(n%11)
		r.Explain, r.Language = n%2 == 0, [...]string{"en", "de", "es", "pt", "zh", "zh-Hant"}[n/2%6]
		if n%4 == 0 { // whose hints know the pairing
			r.Style = Strongest
		}
		ranking, err := Rank(t.Context(), &r)
		if err != nil {
			t.Fatalf("%v for %+v", err, r)
		}
		legal := table.Moves(nil)
		for _, m := range ranking.Moves {
			if !slices.ContainsFunc(legal, func(l engine.Move) bool { return l.On(table.Side) == m.Move }) || len(legal) != len(ranking.Moves) {
				t.Fatalf("%v of %d is not among %v, for %+v", m.Move, len(ranking.Moves), legal, r)
			}
			if m.Action == uno.Play && r.View.Hand[m.HandIndex].Face() != m.Card || m.Score != m.Score || strings.Contains(m.Hint+m.Comparison+m.Reason, "{") {
				t.Fatalf("%+v, for %+v", m, r)
			}
			for _, f := range m.Factors {
				checkFlipFactor(t, table, f)
				seen[f.Kind] = true
			}
		}
		if slices.ContainsFunc(ranking.WarningDetails, func(w uno.Warning) bool { return w.Code != uno.WarnOptionIgnored }) {
			t.Fatalf("%q, for %+v", ranking.Warnings, r)
		}
	})
	for kind := uno.FactorFlipBlocks; kind <= uno.FactorDrawsBack; kind++ {
		if !seen[kind] {
			t.Errorf("met no factor of kind %d", kind)
		}
	}
}

// checkFlipFactor holds a statement against the true cards.
func checkFlipFactor(t *testing.T, table *engine.Table, f uno.Factor) {
	cards := table.Cards((table.Seat + f.Seat) % table.Seats)
	holds := func(test func(uno.Card) bool) bool { return slices.ContainsFunc(cards, test) }
	var truth bool
	switch f.Kind {
	case uno.FactorFlipBlocks:
		truth = table.Sides.Discards[0].On(table.Side).Back.Color == f.Color && !holds(func(c uno.Card) bool { return c.Back.Color == f.Color })
	case uno.FactorFlipDisarms, uno.FactorFlipCosts, uno.FactorKeeps:
		truth = holds(func(c uno.Card) bool { return c.Face() == f.Card })
	case uno.FactorFlipArms:
		truth = holds(func(c uno.Card) bool { return c.Turned().Face() == f.Card })
	case uno.FactorFlipHarmless:
		truth = !holds(func(c uno.Card) bool { return !c.Back.Rank.IsNumber() })
	case uno.FactorDrawsKnown:
		truth = engine.PackPair(f.Card.Backed(table.DeckBack().On(table.Side.Other())), table.Side).Boxed()
	case uno.FactorDrawsBack:
		truth = table.DeckBack().On(table.Side.Other()) == f.Card
	default:
		truth = f.Color == f.Color.On(table.Side)
	}
	if !truth {
		t.Fatalf("%+v is not true of %v on the %v side", f, cards, table.Side)
	}
}

func flipCards(t *testing.T, codes string) (cards []uno.Card) {
	for code := range strings.FieldsSeq(codes) {
		face, back, backed := strings.Cut(code, "/")
		if cards = append(cards, cardOf(t, face)); backed {
			cards[len(cards)-1] = cardOf(t, face).Backed(cardOf(t, back))
		}
	}
	return cards
}

// The opponent's last card shows the back of a blue 1, which only the pairing tells.
func TestAReasonNamesTheCardsOfTheSideInPlay(t *testing.T) {
	light := regexp.MustCompile(`\b([RYGB](\d|-)|red|yellow|green|blue)`)
	eachFlipRequest(t, 6, anyFlip, func(table *engine.Table, r Request) {
		for _, evaluator := range []Evaluator{Combined, Dijkstra, Minimax} {
			r.Budget.MaxNodes = 100
			for _, m := range rankedBy(t, evaluator, r).Moves {
				if table.Side == uno.Dark && light.MatchString(m.Reason) {
					t.Fatalf("on the dark side: %s", m.Reason)
				}
			}
		}
	})
}

func TestOnlyThoseWhoKnowThePairingReadALastCard(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Request)
		knows  bool
	}{
		"full strength":           {func(*Request) {}, true},
		"level 9":                 {func(r *Request) { r.Skill = 9 }, true},
		"level 8":                 {func(r *Request) { r.Skill = 8 }, false},
		"a hint":                  {func(r *Request) { r.Explain = true }, false},
		"the strongest hint":      {func(r *Request) { r.Explain, r.Style = true, Strongest }, true},
		"a game with other pairs": {func(r *Request) { r.View.Top = flipCards(t, "B5/Teal-1")[0] }, false},
	} {
		r := Request{Rules: enginetest.Flip, View: uno.View{
			Hand: flipCards(t, "B7 B8 G5"), Top: cardOf(t, "B5"), Opponents: []int{1},
			Backs: []uno.HandBacks{{Seat: 1, Cards: flipCards(t, "Purple-SkipAll")}},
		}}
		c.change(&r)
		if win := moveIn(rankedBy(t, Combined, r), "B7").WinProbability; win < 0.001 != c.knows {
			t.Errorf("%s gives a blue card the chance %v", name, win)
		}
	}
}

// forcedDraw ranks a position by default and at one node. Only one move is legal, so nothing is searched, and the budget
// tells only how the asker will play on.
func forcedDraw(t *testing.T, opponents []int, backs string) (searching, glancing RankedMove) {
	r := Request{Rules: enginetest.Flip, View: uno.View{Hand: flipCards(t, "G1 G2"), Top: cardOf(t, "R5"), Opponents: opponents}}
	if backs != "" {
		r.View.Backs = []uno.HandBacks{{Seat: 1, Cards: flipCards(t, backs)}}
	}
	searching = rankedBy(t, Combined, r).Moves[0]
	r.Budget.MaxNodes = 1
	return searching, rankedBy(t, Combined, r).Moves[0]
}

func TestAPlayerWhoSearchesWithThePairingExpectsMore(t *testing.T) {
	for backs, gains := range map[string]bool{"Teal-1 Pink-3": true, "": false} {
		searching, glancing := forcedDraw(t, []int{2, 4}, backs)
		if searching.WinProbability > glancing.WinProbability != gains || searching.Score != searching.WinProbability {
			t.Errorf("with the backs %q: %+v by default, and %+v at one node", backs, searching, glancing)
		}
	}
}

// In the arena, searching multiplies the odds of a win by 1.4 to 2.1 at three seats, and by at most 1.2 at ten.
func TestSearchingIsExpectedToGainLessAtALargerTable(t *testing.T) {
	odds := func(m RankedMove) float64 { return m.WinProbability / (1 - m.WinProbability) }
	for seats, want := range map[int][2]float64{3: {1.4, 2.1}, 10: {1.05, 1.25}} {
		searching, glancing := forcedDraw(t, slices.Repeat([]int{2}, seats-1), "Teal-1 Pink-3")
		if factor := odds(searching) / odds(glancing); factor < want[0] || factor > want[1] {
			t.Errorf("at %d seats the default budget multiplies the odds by %.2f, want %v", seats, factor, want)
		}
	}
}

func TestTheLowLevelsIgnoreBacks(t *testing.T) {
	for level, ignores := range map[int]bool{4: true, 5: false} {
		scores := func(backs string) float64 {
			return moveIn(rankedBy(t, Combined, Request{Rules: enginetest.Flip, Skill: level, View: uno.View{
				Hand: flipCards(t, "R-Flip R2 G5"), Top: flipCards(t, "R5/Teal-5")[0], Opponents: []int{2},
				Backs: []uno.HandBacks{{Seat: 1, Cards: flipCards(t, backs)}},
			}}), "R-Flip").WinProbability
		}
		if armed, blocked := scores("Teal-Draw5 Wild"), scores("Pink-1 Orange-2"); armed == blocked != ignores || armed > blocked {
			t.Errorf("level %d values a Flip at %v into strong backs, and at %v into weak ones", level, armed, blocked)
		}
	}
}

func TestTheCopyWithTheWeakerBackIsLaid(t *testing.T) {
	for hand, want := range map[string]int{"R3/Wild-DrawColor G1 R3/Pink-7": 2, "R3/Pink-7 G1 R3/Wild-DrawColor": 0} {
		r := Request{Rules: enginetest.Flip, View: uno.View{Hand: flipCards(t, hand), Top: cardOf(t, "R5"), Opponents: []int{4}}}
		if got := moveIn(rankedBy(t, Combined, r), "R3").HandIndex; got != want {
			t.Errorf("%s: got the index %d, want %d", hand, got, want)
		}
	}
}

func TestAFlipRankingIsTheSameForAnyOrderOfTheCards(t *testing.T) {
	eachFlipRequest(t, 4, anyFlip, func(_ *engine.Table, r Request) {
		r.Budget.MaxNodes = 200
		first := rankedBy(t, Combined, r)
		slices.Reverse(r.View.Hand)
		slices.Reverse(r.View.Known)
		for _, hand := range r.View.Backs {
			slices.Reverse(hand.Cards)
		}
		if !slices.EqualFunc(first.Moves, rankedBy(t, Combined, r).Moves, func(a, b RankedMove) bool { return a.Move == b.Move && a.Score == b.Score }) {
			t.Fatalf("the order matters in %+v", r.View)
		}
	})
}

func TestWhatDoesNotGoWithFlipIsRefusedByName(t *testing.T) {
	view := uno.View{Hand: flipCards(t, "R1 G2"), Top: cardOf(t, "R5"), Opponents: []int{3}}
	for field, change := range map[string]func(*Request){
		"rules.deck":                func(r *Request) { r.Rules, _ = uno.Preset("flip", "no-mercy") },
		"rules.zero_rotates":        func(r *Request) { r.Rules.ZeroRotates = true },
		"rules.stacking":            func(r *Request) { r.Rules.Stacking = uno.StackingDrawTwoOnly },
		"rules.hidden_backs":        func(r *Request) { r.Rules = uno.Rules{HiddenBacks: true} },
		"state.hand[0]":             func(r *Request) { r.View.Hand = flipCards(t, "R1/G2") },
		"state.hand[1]":             func(r *Request) { r.View.Hand = flipCards(t, "R1 R0") },
		"state.deck_back":           func(r *Request) { r.View.DeckBack = cardOf(t, "R2") },
		"state.backs[0].codes[1]":   func(r *Request) { r.View.Backs = []uno.HandBacks{{Seat: 1, Cards: flipCards(t, "Wild Wild-Draw2")}} },
		"state.backs[0].seat":       func(r *Request) { r.View.Backs = []uno.HandBacks{{Seat: 2}} },
		"state.known_cards[0].card": func(r *Request) { r.View.Known = []uno.KnownCard{{Seat: 1, Card: cardOf(t, "Teal-2")}} },
		"allowed_moves[0].color":    func(r *Request) { r.Allowed = []uno.Move{{Action: uno.NameColor, Color: uno.Teal}} },
		"state.dark":                func(r *Request) { r.Rules, r.View.Dark = uno.Rules{}, true },
		"state.top_card": func(r *Request) { // not even under a caller's own rules
			r.Rules, r.View.Top, r.Allowed = uno.Rules{}, cardOf(t, "R-Flip"), []uno.Move{{Action: uno.Draw}}
		},
	} {
		r := Request{Rules: enginetest.Flip, View: view}
		change(&r)
		_, err := Rank(t.Context(), &r)
		wantFieldError(t, err, field)
	}
}

// BenchmarkFlip ranks the same kind of request in the classic game and in UNO Flip: each choice of games between casual players.
func BenchmarkFlip(b *testing.B) {
	for _, seats := range []int{2, 4} {
		for _, nodes := range []int{1, 0} {
			for _, preset := range []string{"classic", "flip"} {
				b.Run(fmt.Sprintf("seats=%d/nodes=%d/%s", seats, nodes, preset), func(b *testing.B) {
					rules, _ := uno.Preset(preset)
					var requests []Request
					eachFlipRequest(b, 30, func(*engine.Rand) (uno.Rules, int) { return rules, seats }, func(_ *engine.Table, r Request) {
						r.Budget.MaxNodes = nodes
						requests = append(requests, r)
					})
					engine.Shuffle(requests, new(engine.Rand))
					var ranking Ranking
					spent, i := 0, 0
					for ; b.Loop(); i++ {
						if err := RankInto(b.Context(), &requests[i%len(requests)], &ranking); err != nil {
							b.Fatal(err)
						}
						spent += ranking.Stats.Nodes
					}
					b.ReportMetric(float64(spent)/float64(i), "nodes/op")
				})
			}
		}
	}
}
