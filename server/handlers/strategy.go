// Package handlers answers each call of the API: it reads a request into the values of package
// strategy, and writes the result as a response. It opens no port. Package server serves the
// handlers, and the command calls them in process.
package handlers

import (
	"path"
	"slices"

	"google.golang.org/grpc"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/arena"
)

// maxReplyBytes is what a gRPC client accepts unless it is told otherwise.
const maxReplyBytes = 4 << 20

// Settings are what the handlers need of a server's.
type Settings struct {
	// Model is nil for the embedded one.
	Model *strategy.Model
	// MaxNodes caps the budget of one ranking. 0 is no cap.
	MaxNodes int
}

// A Service is what a server registers.
type Service struct {
	Desc     grpc.ServiceDesc
	Handlers any
}

// Services returns the services of the API, for a server that puts each call through its admission gate.
func Services(s Settings) []Service {
	ranking := unov1.StrategyService_ServiceDesc
	ranking.Methods = slices.Clone(ranking.Methods)
	for i, method := range ranking.Methods {
		if method.MethodName == path.Base(unov1.StrategyService_RankMoves_FullMethodName) {
			ranking.Methods[i].Handler = serveRank
		}
	}
	return []Service{
		{ranking, newStrategyService(s)},
		{unov1.SolverService_ServiceDesc, &solverService{}},
	}
}

// strategyService has the handlers of uno.v1.StrategyService, a file for each.
type strategyService struct {
	unov1.UnimplementedStrategyServiceServer
	settings Settings // zero in process
	pace     pacer
}

func newStrategyService(s Settings) *strategyService {
	return &strategyService{settings: s, pace: arena.Run}
}

// StrategyService returns the handlers of uno.v1.StrategyService, to call in process: no limit or
// guard of a server applies. Errors are gRPC statuses. Responses share their cards, so copy one
// before changing it.
func StrategyService() unov1.StrategyServiceServer { return newStrategyService(Settings{}) }
