package server

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/strategy/uno"
)

// longGame is a game of so many entries, in which two players take turns to draw a red card and play it.
func longGame(entries int) *unov1.ReviewGameRequest {
	hand := []*unov1.Card{{Code: "G1"}, {Code: "B2"}, {Code: "Y3"}}
	log := &unov1.GameLog{Players: []string{"a", "b"}, FirstCard: &unov1.Card{Code: "R5"}, DealSize: 3}
	for _, player := range log.Players {
		log.Dealt = append(log.Dealt, &unov1.PlayerCards{Player: player, Cards: hand})
	}
	for turn := 0; len(log.Entries) < entries; turn++ {
		player, card := log.Players[turn%2], &unov1.Card{Code: fmt.Sprint("R", 1+turn%9)}
		if turn%12 == 11 {
			log.Entries = append(log.Entries, &unov1.LogEntry{Type: unov1.EventType_EVENT_TYPE_RESHUFFLE})
		}
		log.Entries = append(log.Entries,
			&unov1.LogEntry{Player: player, Type: unov1.EventType_EVENT_TYPE_DRAW, Card: card},
			&unov1.LogEntry{Player: player, Type: unov1.EventType_EVENT_TYPE_PLAY, Card: card})
	}
	log.Entries = log.Entries[:entries]
	return &unov1.ReviewGameRequest{Log: log, Budget: &unov1.Budget{MaxNodes: 1}}
}

// crowdedGame is a game of about 50 KB at 64 seats, in which everybody could jump in on every card.
func crowdedGame() *unov1.ReviewGameRequest {
	five := &unov1.Card{Code: "R5"}
	log := &unov1.GameLog{FirstCard: five, DealSize: 40}
	for seat := range 64 {
		log.Players = append(log.Players, fmt.Sprint("p", seat))
		log.Dealt = append(log.Dealt, &unov1.PlayerCards{Player: log.Players[seat], Cards: slices.Repeat([]*unov1.Card{five}, 40)})
	}
	for turn := range 64 * 36 {
		log.Entries = append(log.Entries, &unov1.LogEntry{Player: log.Players[turn%64], Type: unov1.EventType_EVENT_TYPE_PLAY, Card: five})
	}
	return &unov1.ReviewGameRequest{Log: log, Rules: &unov1.Rules{JumpIn: true}}
}

func TestAReviewOfTooManyChoicesIsRefusedBeforeAnyIsRanked(t *testing.T) {
	game := crowdedGame()
	_, err := handlers.Review(t.Context(), game, func(int, int) { t.Fatal("a move was ranked") })
	if bad, ok := errors.AsType[*uno.FieldError](err); !ok || bad.Field != "players" {
		t.Errorf("want a refusal of players, got %v", err)
	}
	game.Players, game.Budget = []string{"p7"}, &unov1.Budget{MaxNodes: 1}
	game.Log.Entries = game.Log.Entries[:200]
	if got, err := handlers.Review(t.Context(), game, nil); err != nil || len(got.GetDecisions()) != 199 {
		t.Errorf("one player alone: got %d decisions, %v", len(got.GetDecisions()), err)
	}
}

// cost is the seconds and the bytes that a call takes.
func cost(b *testing.B, call func()) (seconds, bytes float64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := b.Elapsed()
	call()
	seconds = (b.Elapsed() - start).Seconds()
	runtime.ReadMemStats(&after)
	return seconds, float64(after.TotalAlloc - before.TotalAlloc)
}

// BenchmarkReviewGrowth reports what a review of 10,000 entries takes, over one of 1,000.
func BenchmarkReviewGrowth(b *testing.B) {
	var seconds, bytes [2]float64
	games := [2]*unov1.ReviewGameRequest{longGame(1000), longGame(10_000)}
	for b.Loop() {
		for i, game := range games {
			s, n := cost(b, func() {
				if got, err := handlers.Review(b.Context(), game, nil); err != nil || len(got.GetWarnings()) > 0 {
					b.Fatal(err, got.GetWarnings())
				}
			})
			seconds[i], bytes[i] = seconds[i]+s, bytes[i]+n
		}
	}
	b.ReportMetric(seconds[1]/seconds[0], "times-the-time")
	b.ReportMetric(bytes[1]/bytes[0], "times-the-memory")
	b.ReportMetric(1e3*seconds[0]/float64(b.N), "ms/1000-entries")
}

func BenchmarkReviewOfACrowd(b *testing.B) {
	game := crowdedGame()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := handlers.StrategyService().ReviewGame(b.Context(), game); err == nil {
			b.Fatal("it was not refused")
		}
	}
	b.ReportMetric(float64(proto.Size(game)), "request-bytes")
}
