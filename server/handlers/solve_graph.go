package handlers

import (
	"context"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/picture"
	"github.com/unostrat/unostrat/strategy/solve"
)

func (*solverService) SolveGraph(ctx context.Context, request *unov1.SolveGraphRequest) (*unov1.SolveGraphResponse, error) {
	edges := make([]solve.Edge, len(request.GetEdges()))
	for i, e := range request.GetEdges() {
		edges[i] = solve.Edge{Source: e.GetSource(), Target: e.GetTarget()}
	}
	solution, err := solve.Graph(ctx, edges)
	if err != nil {
		return nil, toStatus(err)
	}
	response := &unov1.SolveGraphResponse{}
	if len(request.GetSum()) > 0 {
		sum, err := solution.Sum(request.GetSum())
		if err != nil {
			return nil, toStatus(err)
		}
		response.Sum = sumProto(sum)
	}
	if response.Picture, err = drawn(request.GetPicture(), func(format picture.Format) (string, error) {
		return picture.SolvedGraph(format, edges, solution.Positions)
	}); err != nil {
		return nil, toStatus(err)
	}
	response.Positions = make([]*unov1.SolvedPosition, len(solution.Positions))
	for i, p := range solution.Positions {
		response.Positions[i] = positionProto(p)
	}
	return response, nil
}

func positionProto(p solve.Position) *unov1.SolvedPosition {
	m := &unov1.SolvedPosition{Name: p.Name, Outcome: unov1.Outcome(p.Outcome), Distance: uint32(p.Distance), BestMove: p.BestMove}
	if p.HasGrundy {
		m.Grundy = new(p.Grundy)
	}
	return m
}

func sumProto(sum solve.SumSolution) *unov1.SolvedSum {
	m := &unov1.SolvedSum{Outcome: unov1.Outcome(sum.Outcome), Grundy: new(sum.Grundy)}
	if sum.Outcome == solve.Win {
		m.WinningMove = &unov1.SumMove{Index: new(uint32(sum.Index)), Source: sum.Move.Source, Target: sum.Move.Target}
	}
	return m
}
