package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// A tally holds how long each call took, by how it ended.
type tally struct {
	mu      sync.Mutex
	times   map[codes.Code][]time.Duration
	example map[codes.Code]error
}

func newTally() *tally {
	return &tally{times: map[codes.Code][]time.Duration{}, example: map[codes.Code]error{}}
}

func (t *tally) add(start time.Time, err error) {
	took, code := time.Since(start), status.Code(err)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.times[code], t.example[code] = append(t.times[code], took), err
}

func (t *tally) count(code codes.Code) int { return len(t.times[code]) }

func (t *tally) total() (calls int) {
	for _, times := range t.times {
		calls += len(times)
	}
	return calls
}

// besides describes the calls that ended in none of the ways expected. It is empty if none did.
func (t *tally) besides(expected ...codes.Code) (text string) {
	for code, times := range t.times {
		if !slices.Contains(expected, code) {
			text += fmt.Sprintf("; %d ended like %q", len(times), t.example[code])
		}
	}
	return text
}

// percentile is of the calls that succeeded.
func (t *tally) percentile(p int) time.Duration {
	times := t.times[codes.OK]
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return times[(len(times)-1)*p/100].Round(10 * time.Microsecond)
}

// callFor has each caller make one call after another for the span. n numbers the calls.
func callFor(ctx context.Context, span time.Duration, callers int, call func(caller, n int) error) *tally {
	ctx, cancel := context.WithTimeout(ctx, span)
	defer cancel()
	t := newTally()
	var calls atomic.Int64
	var running sync.WaitGroup
	for caller := range callers {
		running.Go(func() {
			for ctx.Err() == nil {
				start := time.Now()
				t.add(start, call(caller, int(calls.Add(1))))
			}
		})
	}
	running.Wait()
	return t
}

// A position is a request, and its legal moves worked out apart from the server.
type position struct {
	request *unov1.RankMovesRequest
	plays   []string // sorted; drawing is legal too
}

var positions = dealPositions(1000)

func positionAt(n int) position { return positions[n%len(positions)] }

// dealPositions makes four-seat positions in which two or more cards play on a number.
func dealPositions(n int) (dealt []position) {
	rng := rand.New(rand.NewPCG(1, 1))
	var deck []string
	for _, color := range []string{"R", "Y", "G", "B"} {
		for _, rank := range []string{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "-Skip", "-Reverse", "-Draw2"} {
			deck = append(deck, color+rank)
		}
	}
	for len(dealt) < n {
		rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		top, hand := deck[0], deck[1:5+rng.IntN(5)]
		plays := slices.DeleteFunc(slices.Sorted(slices.Values(hand)), func(card string) bool {
			return card[0] != top[0] && card[1:] != top[1:]
		})
		if top[1] != '-' && len(plays) >= 2 {
			size := func() uint32 { return 2 + rng.Uint32N(7) }
			dealt = append(dealt, position{client.NewRequest(hand, top, size(), size(), size()), plays})
		}
	}
	return dealt
}

// check passes a call's error on, and refuses a ranking that is not exactly the legal moves.
func (p position) check(response *unov1.RankMovesResponse, err error) error {
	if err != nil {
		return err
	}
	var plays []string
	draws := 0
	for _, move := range response.GetMoves() {
		if move.GetAction() == unov1.Action_ACTION_DRAW {
			draws++
		} else {
			plays = append(plays, move.GetCard().GetCode())
		}
	}
	if slices.Sort(plays); draws != 1 || !slices.Equal(plays, p.plays) {
		return errors.New("the ranking is not the legal moves")
	}
	return nil
}

func batchOf(size int) *unov1.BatchRankMovesRequest {
	batch := &unov1.BatchRankMovesRequest{}
	for n := range size {
		batch.Requests = append(batch.Requests, positionAt(n).request)
	}
	return batch
}

// chainGraph is a game of take one or two, with the given number of moves.
func chainGraph(edges int) *unov1.SolveGraphRequest {
	graph := &unov1.SolveGraphRequest{}
	for n := range edges {
		graph.Edges = append(graph.Edges, &unov1.GameEdge{Source: fmt.Sprint(n/2 + 2), Target: fmt.Sprint(n/2 + n%2)})
	}
	return graph
}
