package server

import "context"

// maxNodes caps the budget of one ranking.
const maxNodes = 2_000_000

// budgetFor is how many of the asked nodes a ranking may use.
func budgetFor(_ context.Context, asked int) int {
	return min(asked, maxNodes)
}
