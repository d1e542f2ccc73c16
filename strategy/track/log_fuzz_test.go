package track_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/review"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// FuzzLog spoils the log of a true game, and wants a ranking and a review, or refusals that name the field.
func FuzzLog(f *testing.F) {
	for seed := range uint64(30) {
		rng := engine.NewRand(seed, 1)
		edits := make([]byte, 3*rng.Intn(6))
		for i := range edits {
			edits[i] = byte(rng.Intn(256))
		}
		f.Add(seed, uint8(10+rng.Intn(50)), edits)
	}
	f.Fuzz(func(t *testing.T, seed uint64, length uint8, edits []byte) {
		g := playLogged(seed)
		log := g.log
		log.Entries = log.Entries[:min(len(log.Entries), int(length)+1)]
		for ; len(edits) >= 3; edits = edits[3:] {
			spoil(&log, int(edits[0])%len(log.Entries), edits[1], edits[2])
		}
		_, err := strategy.Review(t.Context(), &strategy.ReviewRequest{Request: review.Request{Log: log, Rules: g.Rules, MaxNodes: 1, Positions: true}})
		wantField(t, err, "log")
		for seat := range log.Players {
			request := &strategy.Request{Rules: g.Rules, Budget: strategy.Budget{MaxNodes: 1}}
			replay, err := track.Open(&log, g.Rules)
			if err == nil {
				_, err = replay.Ask(&request.View, &track.Question{Player: id(seat), ToMove: id(seat * int(length%2))})
			}
			if wantField(t, err, "log"); err == nil {
				request.Witness = strategy.NewWitness(replay, seat)
				_, err = strategy.Rank(t.Context(), request)
				wantField(t, err, "state")
			}
		}
		// With a complete now, only an entry that is malformed in itself is refused.
		m := g.moves[int(length)%len(g.moves)]
		q := m.question(true)
		q.OwnRules = length%3 == 0
		_, err = rankLog(t, &log, g.Rules, q)
		if slices.ContainsFunc(log.Entries, func(e track.Entry) bool { return e.Type == track.Join }) {
			return // now lacks the newcomer
		}
		if bad, ok := errors.AsType[*uno.FieldError](err); err != nil && (!ok || !malformed.MatchString(bad.Field)) {
			t.Fatalf("with a complete now: %v", err)
		}
	})
}

var malformed = regexp.MustCompile(`^log\.(entries\[\d+]\.\w+|first_card|now\.top_card)$`)

func wantField(t *testing.T, err error, prefix string) {
	t.Helper()
	if bad, ok := errors.AsType[*uno.FieldError](err); err != nil && (!ok || !strings.HasPrefix(bad.Field, prefix)) {
		t.Fatalf("got %v, want a refusal of %s", err, prefix)
	}
}

func spoil(log *track.Log, at int, how, value byte) {
	e, player := &log.Entries[at], id(int(value)%(len(log.Players)+1))
	card := uno.Card{Color: uno.Color(value % 5), Rank: uno.Rank(value / 5 % 20)}
	switch how % 16 {
	case 0:
		*e = track.Entry{Type: track.EntryType(value / 8 % 18), Player: player}
	case 1:
		*e = log.Entries[int(value)%len(log.Entries)]
	case 2:
		e.Player = player
	case 3:
		e.Card = card
	case 4:
		e.Color = uno.Color(value % 6)
	case 5:
		e.Count = int(value) * int(value%8)
	case 6:
		e.Cards = nil
	case 7:
		e.Target = player
	case 8:
		*e = track.Entry{Type: track.Join, Player: id(len(log.Players)), After: player}
	case 9:
		*e = track.Entry{Type: track.SetHand, Player: player, Cards: []uno.Card{card}}
	case 10:
		*e = track.Entry{Type: track.Reveal, Player: e.Player, Viewer: player, Cards: []uno.Card{card}}
	case 11:
		*e = track.Entry{Type: track.Fine + track.EntryType(value/8%2), Player: player, Count: int(value % 7)}
	case 12:
		*e = track.Entry{Type: track.SetTurn, Player: player, Direction: track.Direction(value % 3)}
	case 13:
		*e = track.Entry{Type: track.Join, Player: player, After: e.Player}
	case 14:
		e.Forced = true
	default:
		log.Top = card
	}
}
