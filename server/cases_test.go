package server

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// rankCase is an entry of testdata/cases. A move is written R7, R7@2 (a swap), Wild:G, draw, pass,
// challenge, swap@2 or name_color:G. Without its colour it stands for all four.
type rankCase struct {
	Name    string
	Request json.RawMessage
	Legal   []string // all the moves, under every evaluator
	Best    []string // one of these comes first
	Shows   []string // pieces of the response's compact JSON
	Hides   []string // pieces that it must not have
	Dark    bool     // the four colours are those of UNO Flip's dark side
	Refused string   // the start of the field that the refusal names
}

func loadCases(t testing.TB) (cases []rankCase) {
	t.Helper()
	paths, err := filepath.Glob("testdata/cases/*.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no case files: %v", err)
	}
	for _, path := range paths {
		var more []rankCase
		text, err := os.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(text, &more)
		}
		if err != nil {
			t.Fatal(path, err)
		}
		cases = append(cases, more...)
	}
	return cases
}

func caseRequests(t testing.TB) (requests []*unov1.RankMovesRequest) {
	t.Helper()
	for _, c := range loadCases(t) {
		requests = append(requests, requestOf(t, string(c.Request)))
	}
	return requests
}

// requestOf reads standard protobuf JSON, which lets unknown enum numbers through to the server.
func requestOf(t testing.TB, text string) *unov1.RankMovesRequest {
	t.Helper()
	request := new(unov1.RankMovesRequest)
	if err := protojson.Unmarshal([]byte(text), request); err != nil {
		t.Fatal(err)
	}
	return request
}

func TestCases(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	for _, c := range loadCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			request := requestOf(t, string(c.Request))
			response, err := service.RankMoves(t.Context(), request)
			if c.Refused != "" {
				wantRefusal(t, err, c.Refused)
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			c.checkAdvice(t, response)
			if c.Legal == nil {
				return
			}
			for e := unov1.Evaluator_EVALUATOR_DIJKSTRA; e <= unov1.Evaluator_EVALUATOR_COMBINED; e++ {
				request.Evaluator = e
				if response, err = service.RankMoves(t.Context(), request); err != nil {
					t.Fatal(e, err)
				}
				checkRanking(t, request, response)
				if got := slices.Sorted(slices.Values(moveNames(response))); !slices.Equal(got, c.everyColor(c.Legal)) {
					t.Errorf("%v: got the moves %v, want %v", e, got, c.Legal)
				}
			}
		})
	}
}

func (c *rankCase) checkAdvice(t *testing.T, response *unov1.RankMovesResponse) {
	t.Helper()
	if got := moveNames(response); c.Best != nil && !slices.Contains(c.everyColor(c.Best), got[0]) {
		t.Errorf("got %v, want one of %v first", got, c.Best)
	}
	text := strings.Join(strings.Fields(protojson.Format(response)), "")
	for _, piece := range c.Shows {
		if !strings.Contains(text, piece) {
			t.Errorf("no %s in %s", piece, text)
		}
	}
	for _, piece := range c.Hides {
		if strings.Contains(text, piece) {
			t.Errorf("%s in %s", piece, text)
		}
	}
}

// checkRanking holds a response to what the API promises of every one.
func checkRanking(t *testing.T, request *unov1.RankMovesRequest, response *unov1.RankMovesResponse) {
	t.Helper()
	rules, _ := wire.Rules(request.GetRules())
	for i, m := range response.GetMoves() {
		if i > 0 && !(m.GetScore() <= response.GetMoves()[i-1].GetScore()) {
			t.Errorf("move %d is out of order: %v", i, response)
		}
		if m.GetReason() == "" || len(m.GetPlan()) == 0 || wire.ChosenMove(m.GetPlan()[0]) != wire.ChosenMove(m) {
			t.Errorf("want a reason, and a plan that starts with the move: %v", m)
		}
		if plays := m.GetAction() == unov1.Action_ACTION_PLAY; plays != (m.HandIndex != nil) || plays != (m.GetCard() != nil) {
			t.Errorf("a play, and nothing else, has a card and a hand_index: %v", m)
		} else if plays {
			held, err := wire.For(rules).Card("", slices.Concat(request.GetState().GetHand(), request.GetLog().GetHand())[m.GetHandIndex()])
			if err != nil || !proto.Equal(m.GetCard(), wire.CardProto(held.Face())) {
				t.Errorf("the hand has %v at the index of %v", held, m)
			}
		}
	}
}

// wantRefusal wants InvalidArgument, naming a field that starts so in its message and in its detail.
func wantRefusal(t *testing.T, err error, field string) {
	t.Helper()
	refusal := status.Convert(err)
	if refusal.Code() != codes.InvalidArgument || len(refusal.Details()) != 1 {
		t.Fatalf("want InvalidArgument with a detail for %s, got %v", field, err)
	}
	bad, _ := refusal.Details()[0].(*errdetails.BadRequest)
	named := bad.GetFieldViolations()[0].GetField()
	if !strings.HasPrefix(named, field) || !strings.HasPrefix(refusal.Message(), named+": ") {
		t.Errorf("want a refusal of %s, got one of %s: %v", field, named, err)
	}
}

func moveNames(response *unov1.RankMovesResponse) (names []string) {
	for _, m := range response.GetMoves() {
		move := wire.ChosenMove(m)
		name := strings.ToLower(strings.TrimPrefix(m.GetAction().String(), "ACTION_"))
		if move.Action == uno.Play {
			name = m.GetCard().GetCode()
		}
		if move.Card.NamesColor() || move.Action == uno.NameColor {
			name += ":" + colorCode(move.Color)
		}
		if m.TargetSeat != nil {
			name += fmt.Sprint("@", move.Target)
		}
		names = append(names, name)
	}
	return names
}

// colorCode is what the code of a card starts with: R or Teal.
func colorCode(color uno.Color) string {
	return strings.TrimSuffix(uno.Card{Color: color, Rank: uno.Reverse}.String(), "-Reverse")
}

// everyColor spells out the moves that stand for four, and sorts them all.
func (c *rankCase) everyColor(names []string) (all []string) {
	side := uno.Light
	if c.Dark {
		side = uno.Dark
	}
	for _, name := range names {
		if card, _ := uno.ParseCard(name); name != "name_color" && (!card.NamesColor() || card.String() != name) {
			all = append(all, name)
			continue
		}
		for color := uno.Red; color <= uno.Blue; color++ {
			all = append(all, name+":"+colorCode(color.On(side)))
		}
	}
	slices.Sort(all)
	return all
}
