package track_test

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// loggedGame is a game of the engine, its log, and what each mover saw and did.
type loggedGame struct {
	engine.Table
	log   track.Log
	moves []seenMove
	// terse leaves out whatever may be left out, and stepwise gives colours, targets and the cards of a
	// penalty entries of their own.
	terse, stepwise bool
	// halts are the further moments at which a backend may ask: within a move of the engine.
	halts []seenMove
}

type seenMove struct {
	player, due int
	view        uno.View
	move        uno.Move
	legal       []uno.Move
	logged      int // the entries before it
}

func id(seat int) string { return "p" + strconv.Itoa(seat) }

func playLogged(seed uint64) *loggedGame {
	rng := engine.NewRand(seed, 0)
	g := &loggedGame{terse: seed%2 == 1, stepwise: seed%3 == 0}
	g.Logging = true
	rules := enginetest.RandomRules(&rng)
	if seed%5 == 4 {
		rules = enginetest.NoMercy
		rules.KnockoutAfterDebt = seed%4 < 2
	}
	g.Deal(rules, 2+rng.Intn(5), engine.OnAnyCard, rng)
	g.log = track.Log{Top: g.Top.Unpack(), Counterclockwise: g.Step < 0}
	for seat := range g.Hands {
		g.log.Players = append(g.log.Players, id(seat))
	}
	g.logEvents(g.Log, g.Hands)
	g.logHands()
	for n := 0; n < 150 && !g.Over(); n++ {
		moves := g.Moves(nil)
		g.apply(moves[rng.Intn(len(moves))])
	}
	return g
}

func (g *loggedGame) add(e track.Entry) { g.log.Entries = append(g.log.Entries, e) }

func (g *loggedGame) logHands() {
	for seat := range g.Hands {
		if !g.IsOut(seat) {
			g.add(track.Entry{Type: track.Reveal, Player: id(seat), Cards: unpack(&g.Hands[seat])})
		}
	}
}

// see is the mover's decision, after so many entries.
func see(t *engine.Table, logged int) seenMove {
	seen := seenMove{player: t.Seat, due: t.Seat, logged: logged}
	if enginetest.BareView(t, &seen.view); t.Stage == engine.Jumping {
		seen.due = int(t.Due)
	}
	for _, legal := range t.Moves(nil) {
		seen.legal = append(seen.legal, legal.On(t.Side))
	}
	return seen
}

func (g *loggedGame) apply(m engine.Move) {
	seen := see(&g.Table, len(g.log.Entries))
	enginetest.View(&g.Table, &seen.view)
	seen.move = m.Unpack()
	g.moves = append(g.moves, seen)
	before, logged, stage, target := slices.Clone(g.Hands), len(g.Log), g.Stage, g.TargetOf(m)
	if m.Action == uno.Play {
		before[g.Seat].Lay(m.Card)
	}
	g.Apply(m)
	switch player := id(seen.player); {
	case m.Action == uno.NameColor:
		g.add(track.Entry{Type: track.NameColor, Player: player, Color: m.Color.Unpack()})
	case m.Action == uno.Swap:
		g.add(track.Entry{Type: track.Swap, Target: id(target)})
	case m.Action != uno.Pass:
	case stage == engine.Running && (!g.terse || g.Stage != engine.InTurn), stage == engine.Jumping && !g.terse, stage == engine.Swapping:
		g.add(track.Entry{Type: track.Pass, Player: player})
	case g.terse && seen.view.Drawn.Valid():
		return
	}
	g.logEvents(g.Log[logged:], before)
}

func (g *loggedGame) logEvents(events []engine.Event, before []engine.Hand) {
	for i, event := range events {
		e := seenFirst(&g.Turn, events[i:])
		entry := track.Entry{Type: track.EntryType(e.Type), Player: id(e.Seat), Card: e.Card, Color: e.Color, Count: e.Count, Cards: e.Cards}
		if e.Count > 0 && len(e.Cards) == 0 {
			entry.Cards = without(unpack(&g.Hands[e.Seat]), unpack(&before[e.Seat]))
		}
		if e.Swapped {
			entry.Target = id(e.Target)
		}
		switch {
		case e.Type == uno.NoEvent, e.Type == uno.EventReshuffle && g.terse:
		case e.Type == uno.EventPlay && g.stepwise:
			g.add(track.Entry{Type: track.Play, Player: entry.Player, Card: e.Card, Cards: e.Cards})
			if e.Card.NamesColor() {
				g.haltAfterPlay(before, uno.NoColor)
				g.add(track.Entry{Type: track.NameColor, Color: e.Color})
			}
			if e.Swapped {
				g.haltAfterPlay(before, e.Color)
				g.add(track.Entry{Type: track.Swap, Target: entry.Target})
			}
		case e.Type == uno.EventPenalty && g.stepwise && len(entry.Cards) == e.Count && len(g.moves) > 0 && len(events[i:]) == 1+len(e.Cards):
			g.drawOneByOne(e.Seat, entry.Cards)
		default:
			g.add(entry)
		}
		if event.Moved == uno.RotatesHands && g.Stage == engine.Jumping {
			g.add(track.Entry{Type: track.EndRun})
		}
		if event.Moved == uno.ShufflesHands {
			g.logHands()
		}
	}
}

// haltAfterPlay notes the moment at which the latest card is laid, and waits for its colour or its target.
func (g *loggedGame) haltAfterPlay(hands []engine.Hand, color uno.Color) {
	m := g.moves[len(g.moves)-1]
	if hands[m.player].Size() == 0 || m.move.Card.Rank.Kind().Penalty > 0 {
		return
	}
	m.view = uno.View{
		Hand: unpack(&hands[m.player]), Top: m.move.Card, Color: color, Opponents: m.view.Opponents, Counterclockwise: m.view.Counterclockwise,
		SwapChoice: color != uno.NoColor,
	}
	turn := engine.Turn{Rules: g.Rules, Seats: g.Seats, Stage: engine.Swapping, Color: engine.PackColor(color)}
	for i, size := range m.view.Opponents {
		if size == 0 {
			turn.Out |= 2 << i
		}
	}
	if color == uno.NoColor {
		m.view.ColorChoice, turn.Choice = uno.ColorChoiceAfterPlay, uno.ColorChoiceAfterPlay
	}
	m.due, m.logged, m.legal = m.player, len(g.log.Entries), nil
	for _, legal := range turn.MovesOf(new(engine.Hand), nil) {
		m.legal = append(m.legal, legal.Unpack())
	}
	g.halts = append(g.halts, m)
}

// drawOneByOne logs a penalty card by card. One that its seat has chosen to draw halts before each card but the first.
func (g *loggedGame) drawOneByOne(seat int, cards []uno.Card) {
	m := g.moves[len(g.moves)-1]
	chosen := m.player == seat && (m.move.Action == uno.Draw || m.move.Action == uno.NameColor)
	for i, card := range cards {
		if v := &m.view; chosen && i > 0 {
			v.Hand, v.Color, v.Debt = append(slices.Clip(v.Hand), cards[i-1]), m.move.Color, max(v.Debt-1, 0)
			v.MustDraw, v.ColorChoice = true, uno.NoColorChoice
			m.logged, m.legal = len(g.log.Entries), []uno.Move{{Action: uno.Draw, Color: v.Color}}
			g.halts = append(g.halts, m)
		}
		g.add(track.Entry{Type: track.Penalty, Player: id(seat), Cards: []uno.Card{card}})
	}
}

// comparableView takes out of a view what the engine's and the tracker's may differ in.
func comparableView(v uno.View) uno.View {
	v.Hand = slices.SortedFunc(slices.Values(v.Hand), func(a, b uno.Card) int { return cmp.Compare(a.String(), b.String()) })
	v.History, v.Known, v.Discards = wholePenalties(withoutPassInRun(v.History)), nil, append([]uno.Card(nil), v.Discards...)
	return v
}

// wholePenalties joins those that were drawn card by card, and leaves out the reshuffles, which may come between them.
func wholePenalties(events []uno.Event) (whole []uno.Event) {
	for _, e := range events {
		switch last := len(whole) - 1; {
		case e.Type == uno.EventReshuffle:
		case e.Type == uno.EventPenalty && last >= 0 && whole[last].Type == e.Type && whole[last].Seat == e.Seat:
			whole[last].Count, whole[last].Cards = whole[last].Count+e.Count, slices.Concat(whole[last].Cards, e.Cards)
		default:
			whole = append(whole, e)
		}
	}
	return whole
}

func TestALogGivesTheEnginesViewAtEveryMove(t *testing.T) {
	for seed := range uint64(24) {
		g := playLogged(seed)
		for _, m := range g.moves {
			log := g.log
			log.Entries = log.Entries[:m.logged]
			replay, err := track.Open(&log, g.Rules)
			var got uno.View
			if err == nil {
				_, err = replay.Ask(&got, &track.Question{Player: id(m.player), ToMove: id(m.due)})
			}
			if err != nil || len(replay.Warnings()) > 0 {
				t.Fatalf("seed %d, entry %d: %v, %v", seed, m.logged, err, replay.Warnings())
			}
			if got, want := comparableView(got), comparableView(m.view); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d under %+v:\n got %+v\nwant %+v", seed, g.Rules, got, want)
			}
		}
	}
}

// The log cannot show that a jump-in was declined when another player then made one, nor a last
// move that it leaves out. Every other move is a moment, and there are no others.
func TestALogsMomentsAreTheEnginesMoves(t *testing.T) {
	kinds := map[string]bool{}
	for seed := range uint64(150) {
		g := playLogged(seed)
		var got []seenMove
		replay, err := track.Read(t.Context(), &g.log, g.Rules, func(r *track.Table, m track.Moment) error {
			if m.AfterWin { // the engine's game has ended
				return nil
			}
			seen := seenMove{player: m.Player, move: m.Move, logged: m.Entry}
			err := r.ViewAt(&seen.view, m)
			if m.DeckEmpty && m.Move.Action == uno.Pass {
				seen.move.Action = uno.NoAction
			}
			got = append(got, seen)
			return err
		})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if winner, _, ok := replay.Winner(); ok != g.Over() || ok && winner != g.Winner {
			t.Errorf("seed %d: %d won, not %d", seed, g.Winner, winner)
		}
		for n, want := range g.moves {
			declines := want.due != want.player && want.move.Action == uno.Pass
			i := slices.IndexFunc(got, func(m seenMove) bool { return m.is(want) })
			switch {
			case i >= 0:
				got = slices.Delete(got, i, i+1)
				kinds[want.move.Action.String()+strconv.FormatBool(want.due != want.player)] = true
			case want.logged == len(g.log.Entries), declines && g.jumpFollows(n):
			default:
				t.Fatalf("seed %d: no moment is %v by %d at entry %d, under %+v", seed, want.move, want.player, want.logged, g.Rules)
			}
		}
		if len(got) > 0 {
			t.Fatalf("seed %d under %+v: nobody was to move at %+v", seed, g.Rules, got[0])
		}
	}
	if len(kinds) != 8 {
		t.Errorf("the games had only %v", kinds)
	}
}

func (g *loggedGame) jumpFollows(n int) bool {
	for _, m := range g.moves[n:] {
		if m.due == m.player || m.move.Action == uno.Play {
			return m.due != m.player
		}
	}
	return true
}

func (m seenMove) is(want seenMove) bool {
	if want.move.Action != uno.Play && want.move.Action != uno.NameColor {
		want.move.Color = uno.NoColor
	}
	return m.player == want.player && (m.move == want.move || m.move.Action == uno.NoAction) && m.logged >= want.logged &&
		reflect.DeepEqual(comparableView(m.view), comparableView(want.view))
}
