package track_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// question is what a backend says at a move: the hand, the card just drawn, and a complete now.
func (m *seenMove) question() *track.Question {
	v := &m.view
	now := &track.Now{Top: uno.Card{Color: v.Color, Rank: v.Top.Rank}, Direction: track.Clockwise, Debt: &v.Debt, DebtCard: v.DebtCard}
	if v.Counterclockwise {
		now.Direction = track.Counterclockwise
	}
	for i, size := range v.Opponents {
		now.HandSizes = append(now.HandSizes, track.HandSize{Player: id((m.player + 1 + i) % (len(v.Opponents) + 1)), Count: size})
	}
	return &track.Question{Player: id(m.player), Hand: v.Hand, Drawn: v.Drawn, ToMove: id(m.due), Now: now}
}

// damage begins a log late, and loses, doubles and swaps its entries. Only an open run, swap or colour needs
// any, and they are then right from its card on.
func damage(log track.Log, v *uno.View, rng *engine.Rand) track.Log {
	sound := len(log.Entries) - 1
	for open := v.Continuing || v.SwapChoice; open && log.Entries[sound].Type != track.Play; {
		sound--
	}
	entries, latest := slices.Clone(log.Entries[:max(sound, 0)]), log.Entries[max(sound, 0):]
	if rng.Intn(3) == 0 {
		entries = entries[rng.Intn(len(entries)+1):]
	}
	for n := rng.Intn(8); n > 0 && len(entries) > 1; n-- {
		// Half of the damage is to the last few, where it can do most harm.
		i := len(entries) - 1 - rng.Intn(min(len(entries), []int{4, len(entries)}[n%2]))
		switch rng.Intn(3) {
		case 0:
			entries = slices.Delete(entries, i, i+1)
		case 1:
			entries = slices.Insert(entries, i, entries[i])
		default:
			entries[i], entries[max(i-1, 0)] = entries[max(i-1, 0)], entries[i]
		}
	}
	if log.Entries = append(entries, latest...); v.ColorChoice != uno.NoColorChoice {
		return log
	}
	if rng.Intn(2) == 0 {
		log.Top = uno.Card{}
	}
	if !v.Continuing && !v.SwapChoice && rng.Intn(10) == 0 {
		log.Entries = nil
	}
	return log
}

// rankLog ranks the end of a log as the server does, and returns all the warnings.
func rankLog(t *testing.T, log *track.Log, rules uno.Rules, q *track.Question) (*strategy.Ranking, error) {
	replay, err := track.ReadFor(log, rules, q)
	if err != nil {
		return nil, err
	}
	request := &strategy.Request{Rules: rules, Budget: strategy.Budget{MaxNodes: 1}}
	asker, err := replay.Ask(&request.View, q)
	if err != nil {
		return nil, err
	}
	request.Witness = strategy.NewWitness(replay.Table(), asker)
	ranking, err := strategy.Rank(t.Context(), request)
	if err == nil {
		ranking.Warnings = append(ranking.Warnings, replay.Warnings()...)
	}
	return ranking, err
}

func TestACompleteNowGivesTheLegalMovesWhateverTheDamage(t *testing.T) {
	kinds := map[uno.Action]int{}
	for seed := range uint64(120) {
		g, rng := playLogged(seed), engine.NewRand(seed, 2)
		for _, m := range g.moves {
			whole := g.log
			whole.Entries = whole.Entries[:m.logged]
			log := damage(whole, &m.view, &rng)
			ranking, err := rankLog(t, &log, g.Rules, m.question())
			if err != nil {
				t.Fatalf("seed %d, entry %d: %v", seed, m.logged, err)
			}
			var got []uno.Move
			for _, ranked := range ranking.Moves {
				got = append(got, ranked.Move)
				kinds[ranked.Action]++
			}
			if len(got) != len(m.legal) || len(without(got, m.legal)) > 0 {
				t.Fatalf("seed %d, entry %d: got %v, want %v\nunder %+v\nafter %+v", seed, m.logged, got, m.legal, g.Rules, log.Entries[max(len(log.Entries)-5, 0):])
			}
			for _, warning := range ranking.Warnings {
				if log.Top == (uno.Card{}) && !strings.Contains(warning, "; assuming ") {
					t.Fatalf("seed %d, entry %d: a tail drew the warning %s", seed, m.logged, warning)
				}
			}
		}
	}
	if len(kinds) != 6 {
		t.Errorf("the games had only %v", kinds)
	}
}

func TestANowThatAgreesChangesNothing(t *testing.T) {
	for seed := range uint64(16) {
		g := playLogged(seed)
		for _, m := range g.moves {
			log, q := g.log, m.question()
			log.Entries = log.Entries[:m.logged]
			got, err := rankLog(t, &log, g.Rules, q)
			q.Now = nil
			want, wantErr := rankLog(t, &log, g.Rules, q)
			if must(t, err, wantErr); len(got.Warnings) > 0 || !sameScores(got, want) {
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
		_, err := track.Read(&g.log, g.Rules, func(r *track.Replay, m track.Moment) error {
			if witnesses[m.Player] == nil {
				witnesses[m.Player] = strategy.NewWitness(r.Table(), m.Player)
			}
			request := strategy.Request{Rules: g.Rules, Opposition: strategy.Opposition(seed % 2), Seed: &seed, Budget: strategy.Budget{MaxNodes: 1}}
			must(t, r.View(&request.View, m))
			rank := func(w *strategy.Witness) *strategy.Ranking {
				request.Witness = w
				ranking, err := strategy.Rank(t.Context(), &request)
				must(t, err)
				return ranking
			}
			got := rank(witnesses[m.Player])
			if v := &request.View; slices.Contains(v.Opponents, 0) {
				return nil // the model for two may have taken over
			} else if !sameScores(got, rank(strategy.NewWitness(r.Table(), m.Player))) {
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
