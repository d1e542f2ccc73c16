package handlers

import (
	"context"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/solve"
)

func (*solverService) SolveNim(_ context.Context, request *unov1.SolveNimRequest) (*unov1.SolveNimResponse, error) {
	solution, err := solve.Nim(request.GetPiles(), request.GetMaxTake())
	if err != nil {
		return nil, toStatus(err)
	}
	response := &unov1.SolveNimResponse{Outcome: unov1.Outcome(solution.Outcome), Grundy: new(solution.Grundy)}
	for _, move := range solution.WinningMoves {
		response.WinningMoves = append(response.WinningMoves, &unov1.NimMove{Pile: new(uint32(move.Pile)), Take: move.Take})
	}
	return response, nil
}
