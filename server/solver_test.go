package server

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/strategy/solve"
)

// solverMessage reads the JSON of a request or a response.
func solverMessage(t *testing.T, name, text string) proto.Message {
	t.Helper()
	m := dynamicpb.NewMessage(unov1.File_uno_v1_solver_proto.Messages().ByName(protoreflect.Name(name)))
	if err := protojson.Unmarshal([]byte(text), m); err != nil {
		t.Fatal(err)
	}
	return m
}

func callSolver(t *testing.T, conn *grpc.ClientConn, method, request string) (proto.Message, error) {
	t.Helper()
	response := solverMessage(t, method+"Response", "{}")
	return response, conn.Invoke(t.Context(), "/uno.v1.SolverService/"+method, solverMessage(t, method+"Request", request), response)
}

const openHands = `"state": {"hand": [{"code": "R-Skip"}, {"code": "R7"}], "top_card": {"code": "R5"}}, "opponent_hand": [{"code": "R1"}]`

func TestSolverAnswers(t *testing.T) {
	conn := connect(t)
	for _, c := range [][3]string{
		{
			"SolveGraph", `{"edges": [{"source": "a", "target": "b"}, {"source": "c", "target": "c"}], "sum": ["a", "b"]}`,
			`{"positions": [{"name": "a", "outcome": "OUTCOME_WIN", "distance": 1, "best_move": "b", "grundy": 1},
				{"name": "b", "outcome": "OUTCOME_LOSS", "grundy": 0}, {"name": "c", "outcome": "OUTCOME_DRAW", "best_move": "c"}],
			"sum": {"outcome": "OUTCOME_WIN", "grundy": 1, "winning_move": {"index": 0, "source": "a", "target": "b"}}}`,
		},
		{"SolveNim", `{"piles": [1, 2, 3]}`, `{"outcome": "OUTCOME_LOSS", "grundy": 0}`},
		{
			"SolveNim", `{"piles": ["9223372036854775808"], "max_take": 2}`,
			`{"outcome": "OUTCOME_WIN", "grundy": 2, "winning_moves": [{"pile": 0, "take": 2}]}`,
		},
		{
			"SolveTree", `{"minimizer_first": true, "root": {"children": [{"name": "a", "value": 0}, {"children": [{"value": 4}, {"name": "b", "value": 9}]}]}}`,
			`{"value": 0, "best_line": [{"path": [0], "name": "a"}], "pruned": [{"path": [1, 1], "name": "b"}], "visited": 4}`,
		},
		{
			"SolveMatrix", `{"rows": [{"payoffs": [3, -1]}, {"payoffs": [-3, 1]}]}`,
			`{"value": 0, "column_value": 0, "row_strategy": [0.5, 0.5], "column_strategy": [0.25, 0.75]}`,
		},
		{
			"SolveMatrix", `{"rows": [{"payoffs": [3, 0], "column_payoffs": [0, 1]}, {"payoffs": [0, 1], "column_payoffs": [1, 0]}]}`,
			`{"value": 0.75, "column_value": 0.5, "row_strategy": [0.5, 0.5], "column_strategy": [0.25, 0.75]}`,
		},
		{
			"SolveEndgame", `{` + openHands + `}`,
			`{"outcome": "OUTCOME_WIN", "distance": 2, "exact": true, "nodes": 5, "line": [
				{"action": "ACTION_PLAY", "color": "COLOR_RED", "card": {"code": "R-Skip", "color": "COLOR_RED", "rank": "RANK_SKIP"}},
				{"action": "ACTION_PLAY", "color": "COLOR_RED", "card": {"code": "R7", "color": "COLOR_RED", "rank": "RANK_SEVEN"}}]}`,
		},
		{"SolveEndgame", `{"max_nodes": 3, ` + openHands + `}`, `{"nodes": 3}`},
	} {
		got, err := callSolver(t, conn, c[0], c[1])
		if err != nil || !proto.Equal(got, solverMessage(t, c[0]+"Response", c[2])) {
			t.Errorf("%s %s: got %v, %v", c[0], c[1], protojson.Format(got), err)
		}
	}
}

func TestSolverRefusals(t *testing.T) {
	conn := connect(t)
	const edge = `"edges": [{"source": "a", "target": "a"}]`
	for _, c := range [][3]string{
		{"SolveGraph", `{}`, "edges"},
		{"SolveGraph", `{"sum": ["a"], ` + edge + `}`, "sum[0]"},
		{"SolveGraph", `{"picture": 258, ` + edge + `}`, "picture"},
		{"SolveNim", `{}`, "piles"},
		{"SolveTree", `{}`, "root"},
		{"SolveTree", `{"root": {"children": [{"value": 1}, {}]}}`, "root.children[1]"},
		{"SolveTree", `{"root": {"value": 0, "children": [{"value": 1}]}}`, "root.value"},
		{"SolveTree", `{"root": {"value": "NaN"}}`, "root.value"},
		{"SolveTree", `{"root": ` + strings.Repeat(`{"children": [`, 500) + strings.Repeat(`]}`, 500) + `}`, "root"},
		{"SolveMatrix", `{"rows": [{"payoffs": [1, 2]}, {"payoffs": [3]}]}`, "rows[1].payoffs"},
		{"SolveMatrix", `{"rows": [{"payoffs": [1, "Infinity"]}]}`, "rows[0].payoffs[1]"},
		{"SolveMatrix", `{"rows": [{"payoffs": [1]}, {"payoffs": [3], "column_payoffs": [1]}]}`, "rows[0].column_payoffs"},
		{"SolveEndgame", `{"opponent_hand": [{"code": "R1"}]}`, "state.hand"},
		{"SolveEndgame", `{"deck": [{"code": "P7"}], ` + openHands + `}`, "deck[0]"},
		{"SolveEndgame", `{"max_nodes": "18446744073709551615", ` + openHands + `}`, "max_nodes"},
	} {
		_, err := callSolver(t, conn, c[0], c[1])
		wantRefusal(t, err, c[2])
	}
}

// A client accepts 4 MiB by default, so these calls fail if an answer can be larger.
func TestLargestSolverAnswersFit(t *testing.T) {
	solver := unov1.NewSolverServiceClient(connect(t))

	graph := &unov1.SolveGraphRequest{}
	name := func(n int) string { return string([]byte{byte(n % 128), byte(n / 128 % 128), byte(n / 128 / 128)}) }
	for i := range maxMessageBytes / 12 {
		graph.Edges = append(graph.Edges, &unov1.GameEdge{Source: name(2 * i), Target: name(2*i + 1)})
	}
	if solved, err := solver.SolveGraph(t.Context(), graph); len(solved.GetPositions()) != 2*len(graph.Edges) {
		t.Errorf("SolveGraph: got %d positions, %v", len(solved.GetPositions()), err)
	}

	// All but the first of the deepest leaves are pruned, and each has a name.
	leaves := solve.MaxTreeNodes - solve.MaxTreeDepth
	root := &unov1.TreeNode{Children: slices.Repeat([]*unov1.TreeNode{{Name: strings.Repeat("x", 36), Value: new(-1.0)}}, leaves)}
	for range solve.MaxTreeDepth - 1 {
		root = &unov1.TreeNode{Children: []*unov1.TreeNode{root}}
	}
	if solved, err := solver.SolveTree(t.Context(), &unov1.SolveTreeRequest{Root: root}); len(solved.GetPruned()) != leaves-1 {
		t.Errorf("SolveTree: got %d pruned, %v", len(solved.GetPruned()), err)
	}
}

func TestSolveEndgameStopsAtItsDeadline(t *testing.T) {
	var cards []*unov1.Card
	for i := range 60 {
		cards = append(cards, &unov1.Card{Code: fmt.Sprintf("%c%d", "RYGB"[i%4], i*i%11%10)})
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	// In process, because over a connection the client would report the deadline by itself.
	_, err := handlers.SolverService().SolveEndgame(ctx, &unov1.SolveEndgameRequest{
		State: &unov1.GameState{Hand: cards[:10], TopCard: cards[10]}, OpponentHand: cards[11:21], Deck: cards[21:], MaxNodes: 500_000,
	})
	if status.Code(err) != codes.DeadlineExceeded {
		t.Errorf("got %v", err)
	}
}
