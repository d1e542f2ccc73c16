package server

import (
	"google.golang.org/grpc"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/server/internal/admission"
)

// calls has the HTTP path and the lane of each method. A test holds the paths to proto/http.yaml.
var calls = map[string]struct {
	path string
	lane admission.Kind
}{
	unov1.StrategyService_RankMoves_FullMethodName:      {"/v1/moves:rank", admission.Rank},
	unov1.StrategyService_BatchRankMoves_FullMethodName: {"/v1/moves:batchRank", admission.Bulk},
	unov1.StrategyService_AnalyzeHand_FullMethodName:    {"/v1/hand:analyze", admission.Bulk},
	unov1.StrategyService_Simulate_FullMethodName:       {"/v1/games:simulate", admission.Simulate},
	unov1.StrategyService_ReviewGame_FullMethodName:     {"/v1/games:review", admission.Review},
	unov1.StrategyService_PlayGame_FullMethodName:       {"/v1/games:play", admission.Bulk},
	unov1.SolverService_SolveGraph_FullMethodName:       {"/v1/graph:solve", admission.Bulk},
	unov1.SolverService_SolveNim_FullMethodName:         {"/v1/nim:solve", admission.Bulk},
	unov1.SolverService_SolveTree_FullMethodName:        {"/v1/tree:solve", admission.Bulk},
	unov1.SolverService_SolveMatrix_FullMethodName:      {"/v1/matrix:solve", admission.Bulk},
	unov1.SolverService_SolveEndgame_FullMethodName:     {"/v1/endgame:solve", admission.Bulk},
}

// admitted is the service with each call in its lane.
func (s *Server) admitted(service handlers.Service) grpc.ServiceDesc {
	return s.gate.Wrap(service.Desc, service.Handlers, func(method string) admission.Kind { return calls[method].lane })
}
