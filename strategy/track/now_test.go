package track_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

var everyMoment = flag.Bool("every-moment", false, "ask at every moment of the damaged games, and not at a sample")

// question is what a backend says at a move: the hand, the card just drawn, and a complete now. settled adds the stage and the debt.
func (m *seenMove) question(settled bool) *track.Question {
	v := &m.view
	now := &track.Now{Top: uno.Card{Color: v.Color, Rank: v.Top.Rank}, Direction: track.Clockwise, DebtCard: v.DebtCard, Dark: v.Dark}
	if v.Counterclockwise {
		now.Direction = track.Counterclockwise
	}
	for i, size := range v.Opponents {
		now.HandSizes = append(now.HandSizes, track.HandSize{Player: id((m.player + 1 + i) % (len(v.Opponents) + 1)), Count: size})
	}
	if settled {
		now.Stage, now.Debt = m.stage(), &v.Debt
	}
	return &track.Question{Player: id(m.player), Hand: v.Hand, Drawn: v.Drawn, ToMove: id(m.due), Now: now}
}

func (m *seenMove) stage() uno.Stage {
	switch v := &m.view; {
	case v.ColorChoice != uno.NoColorChoice:
		return uno.StageColor
	case v.MustDraw:
		return uno.StageDrawOn
	case v.SwapChoice:
		return uno.StageSwap
	case v.Continuing:
		return uno.StageRun
	case v.Drawn.Valid():
		return uno.StageDrawn
	default:
		return uno.StageTurn
	}
}

// damage begins a log late, and loses, doubles and swaps its entries. Half of that befalls the last four.
func damage(log track.Log, rng *engine.Rand) track.Log {
	entries := slices.Clone(log.Entries)
	if rng.Intn(3) == 0 {
		entries = entries[rng.Intn(len(entries)+1):]
	}
	for n := rng.Intn(8); n > 0 && len(entries) > 0; n-- {
		i := len(entries) - 1 - rng.Intn(min(len(entries), []int{len(entries), 4}[n%2]))
		switch rng.Intn(3) {
		case 0:
			entries = slices.Delete(entries, i, i+1)
		case 1:
			entries = slices.Insert(entries, i, entries[i])
		default:
			entries[i], entries[max(i-1, 0)] = entries[max(i-1, 0)], entries[i]
		}
	}
	if log.Entries = entries; rng.Intn(2) == 0 {
		log.Top = uno.Card{}
	}
	return log
}

// rankLog ranks the end of a log as the server does, and returns all the warnings.
func rankLog(t *testing.T, log *track.Log, rules uno.Rules, q *track.Question) (*strategy.Ranking, error) {
	table := new(track.Table)
	if err := table.ReadFor(t.Context(), log, rules, q); err != nil {
		return nil, err
	}
	table.Recall(0)
	request := &strategy.Request{Rules: rules, Budget: strategy.Budget{MaxNodes: 1}}
	asker, err := table.Ask(&request.View, q)
	if err != nil {
		return nil, err
	}
	request.Witness = strategy.NewWitness(table, asker)
	ranking, err := strategy.Rank(t.Context(), request)
	if err == nil {
		ranking.WarningDetails = append(ranking.WarningDetails, table.Warnings()...)
	}
	return ranking, err
}

func (m *seenMove) isOffered(ranking *strategy.Ranking) bool {
	return len(ranking.Moves) == len(m.legal) && !slices.ContainsFunc(ranking.Moves, func(got strategy.RankedMove) bool {
		return !slices.Contains(m.legal, got.Move)
	})
}

func alerts(ranking *strategy.Ranking) bool {
	return slices.ContainsFunc(ranking.WarningDetails, func(w uno.Warning) bool { return w.Current })
}

// trial asks at moments of games whose logs it damages, and counts what it met.
type trial struct {
	*testing.T
	rng                engine.Rand
	stages             map[uno.Stage]int
	guesses, cancelled int
}

// ask may ask at a moment, with the log up to there. The rarer the kind of moment, the more of them it asks at.
func (t *trial) ask(m *seenMove, whole *track.Log, rules uno.Rules) {
	if plain := m.stage() <= uno.StageDrawn && m.view.Debt == 0; !*everyMoment && (plain && t.rng.Intn(50) > 0 || !plain && t.rng.Intn(10) > 0) {
		return
	}
	damaged := damage(*whole, &t.rng)
	want := func(how string, log *track.Log, settled bool, holds func(*strategy.Ranking, error) bool) {
		if ranking, err := rankLog(t.T, log, rules, m.question(settled)); !holds(ranking, err) {
			t.Errorf("%s at entry %d, %s: %v, %s\nwant %v for %+v\nunder %+v\nfrom %v after %s\nnot %s", id(m.player), m.logged, how, err, offer(ranking),
				m.legal, m.question(true).Now, rules, log.Top, latest(log), latest(whole))
		}
	}
	exact := func(r *strategy.Ranking, err error) bool { return err == nil && m.isOffered(r) && !alerts(r) }
	want("undamaged", whole, false, func(r *strategy.Ranking, err error) bool { return exact(r, err) && len(r.WarningDetails) == 0 })
	want("settled", &damaged, true, exact)
	want("unsettled", &damaged, false, func(r *strategy.Ranking, err error) bool {
		if bad, refused := errors.AsType[*uno.FieldError](err); refused { // a wild without a colour, that nothing explains
			return m.stage() == uno.StageColor && bad.Field == "log.now.top_card"
		}
		switch {
		case m.isOffered(r):
		case alerts(r):
			t.guesses++
		case isAnotherGame(&damaged, rules, m.question(false)):
			t.cancelled++
		default:
			return false
		}
		return true
	})
	t.stages[m.stage()]++
}

func (t *trial) wantStages(stages ...uno.Stage) {
	t.Logf("asked at %v, and warned of %d wrong guesses; %d logs became another game's", t.stages, t.guesses, t.cancelled)
	if t.guesses == 0 || slices.ContainsFunc(stages, func(stage uno.Stage) bool { return t.stages[stage] == 0 }) {
		t.Error("the games lack some kind of moment")
	}
}

func TestACompleteNowSettlesTheLegalMovesWhateverTheDamage(t *testing.T) {
	trial := &trial{T: t, stages: map[uno.Stage]int{}}
	for seed := range uint64(4000) {
		g := playLogged(seed)
		trial.rng = engine.NewRand(seed, 2)
		for _, m := range slices.Concat(g.moves, g.halts) {
			whole := g.log
			whole.Entries = whole.Entries[:m.logged]
			trial.ask(&m, &whole, g.Rules)
		}
	}
	trial.wantStages(uno.StageTurn, uno.StageDrawn, uno.StageRun, uno.StageSwap, uno.StageColor, uno.StageDrawOn)
}

func TestACompleteNowSettlesTheLegalMovesOfFlip(t *testing.T) {
	trial := &trial{T: t, rng: engine.NewRand(1, 2), stages: map[uno.Stage]int{}}
	eachFlipDecision(1000, func(table *engine.Table, log *track.Log, _ *track.Question) {
		trial.ask(new(see(table, len(log.Entries))), log, table.Rules)
	})
	trial.wantStages(uno.StageTurn, uno.StageDrawn, uno.StageRun, uno.StageColor)
}

// isAnotherGame reports whether faults have cancelled out into a flawless log from the deal, that ends at the same table.
// Nothing can tell that from a true one.
func isAnotherGame(log *track.Log, rules uno.Rules, q *track.Question) bool {
	table, err := track.Open(log, rules)
	if err != nil || len(table.Warnings()) > 0 {
		return false
	}
	end := table.Now()
	return end.Top.Face() == q.Now.Top.Face() && len(without(q.Now.HandSizes, end.HandSizes)) == 0 &&
		slices.Contains(end.HandSizes, track.HandSize{Player: q.Player, Count: len(q.Hand)})
}

func offer(ranking *strategy.Ranking) (text string) {
	if ranking == nil {
		return ""
	}
	for _, m := range ranking.Moves {
		text += m.String() + ", "
	}
	return fmt.Sprint(text, ranking.WarningDetails)
}

func latest(log *track.Log) (text string) {
	for _, e := range log.Entries[max(len(log.Entries)-6, 0):] {
		text += fmt.Sprintf("[%s %d %v %v %d %s]", e.Player, e.Type, e.Card, e.Color, max(e.Count, len(e.Cards)), e.Target)
	}
	return text
}

func TestANowThatAgreesChangesNothing(t *testing.T) {
	for seed := range uint64(16) {
		g := playLogged(seed)
		for _, m := range g.moves {
			log, q := g.log, m.question(true)
			log.Entries = log.Entries[:m.logged]
			got, err := rankLog(t, &log, g.Rules, q)
			q.Now = nil
			want, wantErr := rankLog(t, &log, g.Rules, q)
			if must(t, err, wantErr); len(got.WarningDetails) > 0 || !sameScores(got, want) {
				t.Fatalf("seed %d, entry %d, under %+v:\n got %+v\nwant %+v", seed, m.logged, g.Rules, got, want)
			}
		}
	}
}

func sameScores(a, b *strategy.Ranking) bool {
	return slices.EqualFunc(a.Moves, b.Moves, func(a, b strategy.RankedMove) bool { return a.Move == b.Move && a.Score == b.Score })
}

// A witness that goes on from move to move knows what a new one does, and what the same history says in a state.
func TestAWitnessRemembersWhatAHistorySays(t *testing.T) {
	compared := 0
	for seed := range uint64(60) {
		g, witnesses := playLogged(seed), map[int]*strategy.Witness{}
		_, err := track.Read(t.Context(), &g.log, g.Rules, func(r *track.Table, m track.Moment) error {
			if witnesses[m.Player] == nil {
				witnesses[m.Player] = strategy.NewWitness(r, m.Player)
			}
			request := strategy.Request{Rules: g.Rules, Opposition: strategy.Opposition(seed % 2), Seed: &seed, Budget: strategy.Budget{MaxNodes: 1}}
			must(t, r.ViewAt(&request.View, m))
			rank := func(w *strategy.Witness) *strategy.Ranking {
				request.Witness = w
				ranking, err := strategy.Rank(t.Context(), &request)
				must(t, err)
				return ranking
			}
			got := rank(witnesses[m.Player])
			if v := &request.View; slices.Contains(v.Opponents, 0) {
				return nil // the model for two may have taken over
			} else if !sameScores(got, rank(strategy.NewWitness(r, m.Player))) {
				t.Fatalf("seed %d, entry %d: a new witness ranks otherwise", seed, m.Entry)
			} else if g.log.Top.IsWild() || slices.ContainsFunc(v.History, hidesThePast) {
				return nil
			}
			if compared++; !sameScores(got, rank(nil)) {
				t.Fatalf("seed %d, entry %d, under %+v: the history ranks otherwise", seed, m.Entry, g.Rules)
			}
			return nil
		})
		must(t, err)
	}
	if compared < 1000 {
		t.Errorf("only %d positions were compared", compared)
	}
}

// hidesThePast reports whether a state's history cannot be followed back to the deal beyond an event.
func hidesThePast(e uno.Event) bool {
	return e.Type == uno.EventReshuffle || e.Card.Rank == uno.WildShuffle
}

// The sizes say nothing in a log that starts late, so the drawer may have laid the twin of a draw card that was paid.
func TestALostPlayAfterADrawMayHaveMadeADebt(t *testing.T) {
	two := card(t, "R-Draw2")
	log := &track.Log{Players: []string{"a", "b", "c", "d"}, Entries: []track.Entry{
		{Type: track.Play, Player: "a", Card: two}, {Type: track.Penalty, Player: "b", Count: 2}, {Type: track.Draw, Player: "c"},
		{Type: track.Pass, Player: "c"},
	}}
	now := &track.Now{Top: two, HandSizes: []track.HandSize{{Player: "a", Count: 3}, {Player: "b", Count: 5}, {Player: "c", Count: 4}}}
	for _, doubtful := range []bool{false, true} {
		ranking, err := rankLog(t, log, uno.Rules{}, &track.Question{Player: "d", Hand: cards(t, "R1 G2 B3"), Now: now})
		if err != nil || alerts(ranking) != doubtful {
			t.Errorf("after %s: %v, %s", latest(log), err, offer(ranking))
		}
		log.Entries = log.Entries[:3]
	}
}
