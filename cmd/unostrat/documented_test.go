package main

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"log/slog"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"google.golang.org/grpc"

	"github.com/unostrat/unostrat/client"
	"github.com/unostrat/unostrat/gen"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/arena"
	"github.com/unostrat/unostrat/strategy/review"
	"github.com/unostrat/unostrat/strategy/solve"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// The server's own tests hold its routes to the OpenAPI file.
func TestDocumentedFlagsAndRoutesStay(t *testing.T) {
	var api struct{ Paths map[string]any }
	if err := json.Unmarshal([]byte(gen.OpenAPI), &api); err != nil {
		t.Fatal(err)
	}
	var have []string
	for path := range api.Paths {
		have = append(have, "POST "+path)
	}
	for _, command := range kong.Must(new(commands), helpLists()).Model.Leaves(true) {
		have = append(have, command.Path())
		for _, flag := range command.Flags {
			have = append(have, command.Path()+" --"+flag.Name)
		}
	}
	text, err := os.ReadFile("testdata/documented.txt")
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range promised {
		if !slices.Contains(have, line) {
			t.Errorf("the program has lost: %s", line)
		}
	}
	for _, line := range have {
		if !slices.Contains(promised, line) {
			t.Errorf("add to testdata/documented.txt: %s", line)
		}
	}
}

// The rest of this file is the Go names that the manual shows. It compiles only while they keep their types.

type documentedClient interface {
	Rank(context.Context, *unov1.RankMovesRequest) (*unov1.RankMovesResponse, error)
	RankBatch(context.Context, ...*unov1.RankMovesRequest) ([]client.Result, error)
	Review(context.Context, *unov1.ReviewGameRequest) (*unov1.ReviewGameResponse, error)
	Play(context.Context, *unov1.PlayGameRequest) (*unov1.PlayGameResponse, error)
	Analyze(context.Context, *unov1.AnalyzeHandRequest) (*unov1.AnalyzeHandResponse, error)
	Simulate(context.Context, *unov1.SimulateRequest, func(*unov1.SimulateResponse)) (*unov1.SimulationResult, error)
	SolveGraph(context.Context, *unov1.SolveGraphRequest) (*unov1.SolveGraphResponse, error)
	SolveNim(context.Context, *unov1.SolveNimRequest) (*unov1.SolveNimResponse, error)
	SolveTree(context.Context, *unov1.SolveTreeRequest) (*unov1.SolveTreeResponse, error)
	SolveMatrix(context.Context, *unov1.SolveMatrixRequest) (*unov1.SolveMatrixResponse, error)
	SolveEndgame(context.Context, *unov1.SolveEndgameRequest) (*unov1.SolveEndgameResponse, error)
	Strategy() unov1.StrategyServiceClient
	Conn() *grpc.ClientConn
	Close() error
}

type documentedTable interface {
	Play(string, uno.Card, uno.Color) error
	NameColor(uno.Color) error
	Swap(string) error
	Draw(string, uno.Card) error
	Penalty(string, int) error
	Fine(string, int) error
	Pass(string) error
	EndRun()
	Challenge(string) error
	Reveal(string, string, ...uno.Card) error
	Reshuffle()
	Join(string, string, int) error
	Leave(string) error
	SetHandSize(string, int) error
	SetDebt(string, int) error
	SetTurn(string, client.Direction) error
	DiscardAll(string, uno.Card, ...uno.Card) error
	TurnUp(string, ...uno.Card) error
	Forced() *client.Table[string]
	NoteReadings(string, *unov1.RankMovesResponse) error
	Readings() map[string]float64
	NextLeg(client.Setup[string]) (*client.Table[string], error)
	Request(string, []uno.Card) (*unov1.RankMovesRequest, error)
	JumpRequest(string, string, []uno.Card) (*unov1.RankMovesRequest, error)
	PlayerAt(string, int) (string, error)
	Log() (*unov1.GameLog, error)
}

var (
	_ documentedClient                         = (*client.Client)(nil)
	_ func(uno.Deck, string) (uno.Card, error) = uno.Deck.ParseCard
	_ documentedTable                          = (*client.Table[string])(nil)

	_ func(string, ...client.Option) (*client.Client, error)    = client.New
	_ func([]string, string, ...uint32) *unov1.RankMovesRequest = client.NewRequest
	_ func(*unov1.RankedMove) uno.Move                          = client.Move
	_ func(uno.Rules) *unov1.Rules                              = client.Rules
	_ func(client.Setup[string]) (*client.Table[string], error) = client.NewTable[string]

	_ = client.Setup[string]{Players: []string{}, Top: uno.Card{}, Rules: uno.Rules{}, Counterclockwise: true, Readings: map[string]float64{}}
	_ = client.Result{Response: &unov1.RankMovesResponse{}, Err: &client.Error{Field: ""}}
	_ = []error{client.ErrInvalid, client.ErrOverloaded, client.ErrUnavailable, client.ErrDenied}
	_ = []client.Option{client.WithTLS(&tls.Config{}), client.WithToken(""), client.WithTimeout(time.Second), client.WithDialOptions(grpc.EmptyDialOption{})}

	_ func(string) (uno.Card, error)                                              = uno.ParseCard
	_ func(...string) (uno.Rules, error)                                          = uno.Preset
	_ func(context.Context, *strategy.Request) (*strategy.Ranking, error)         = strategy.Rank
	_ func(context.Context, *strategy.AnalyzeRequest) (*strategy.Analysis, error) = strategy.Analyze
	_ func(context.Context, *strategy.ReviewRequest) (*review.Report, error)      = strategy.Review
	_ func(context.Context, *strategy.Endgame) (*strategy.EndgameSolution, error) = strategy.SolveEndgame

	_ func(context.Context, []solve.Edge) (*solve.GraphSolution, error)          = solve.Graph
	_ func([]uint64, uint64) (solve.NimSolution, error)                          = solve.Nim
	_ func(context.Context, solve.Node, bool) (solve.TreeSolution, error)        = solve.Tree
	_ func(context.Context, [][]float64) (solve.Equilibrium, error)              = solve.ZeroSum
	_ func(context.Context, [][]float64, [][]float64) (solve.Equilibrium, error) = solve.Nash

	_ func(string) (arena.Player, error)                         = arena.ParsePlayer
	_ func(context.Context, *arena.Match) (*arena.Result, error) = arena.Run
	_ func(context.Context, *arena.Match) (*arena.Game, error)   = arena.Play
	_ func(*arena.Match) error                                   = (*arena.Match).LoadModels
	_ func(*arena.Step, *track.Table) error                      = (*arena.Step).Report

	_ = strategy.Request{Style: strategy.Strongest}
	_ = arena.Match{Players: []arena.Player{}, Games: 1, Seed: 1, Model: &strategy.Model{}}

	_ func(server.Config) (*server.Server, error) = server.Listen
	_ func(*server.Server, context.Context) error = (*server.Server).Serve

	// The serve command sets the other fields, one for each flag.
	_ = server.Config{Logger: slog.Default(), Profiler: http.DefaultServeMux}
)
