package handlers

import (
	"context"
	"slices"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/solve"
)

func (*solverService) SolveMatrix(ctx context.Context, request *unov1.SolveMatrixRequest) (*unov1.SolveMatrixResponse, error) {
	e, err := equilibrium(ctx, request.GetRows())
	if err != nil {
		return nil, toStatus(err)
	}
	return &unov1.SolveMatrixResponse{Value: &e.RowValue, ColumnValue: &e.ColumnValue, RowStrategy: e.Row, ColumnStrategy: e.Column}, nil
}

func equilibrium(ctx context.Context, rows []*unov1.MatrixRow) (solve.Equilibrium, error) {
	matrix := func(payoffs func(*unov1.MatrixRow) []float64) [][]float64 {
		matrix := make([][]float64, len(rows))
		for i, row := range rows {
			matrix[i] = payoffs(row)
		}
		return matrix
	}
	forRow := matrix((*unov1.MatrixRow).GetPayoffs)
	if slices.ContainsFunc(rows, func(row *unov1.MatrixRow) bool { return len(row.GetColumnPayoffs()) > 0 }) {
		return solve.Nash(ctx, forRow, matrix((*unov1.MatrixRow).GetColumnPayoffs))
	}
	return solve.ZeroSum(ctx, forRow)
}
