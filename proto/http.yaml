# The HTTP route of each call, for gen/openapi.json. server/calls.go gives the server the same paths.
type: google.api.Service
config_version: 3

http:
  rules:
    - { selector: uno.v1.StrategyService.RankMoves, post: "/v1/moves:rank", body: "*" }
    - { selector: uno.v1.StrategyService.BatchRankMoves, post: "/v1/moves:batchRank", body: "*" }
    - { selector: uno.v1.StrategyService.Simulate, post: "/v1/games:simulate", body: "*" }
    - { selector: uno.v1.StrategyService.AnalyzeHand, post: "/v1/hand:analyze", body: "*" }
    - { selector: uno.v1.StrategyService.ReviewGame, post: "/v1/games:review", body: "*" }
    - { selector: uno.v1.StrategyService.PlayGame, post: "/v1/games:play", body: "*" }
    - { selector: uno.v1.SolverService.SolveGraph, post: "/v1/graph:solve", body: "*" }
    - { selector: uno.v1.SolverService.SolveNim, post: "/v1/nim:solve", body: "*" }
    - { selector: uno.v1.SolverService.SolveTree, post: "/v1/tree:solve", body: "*" }
    - { selector: uno.v1.SolverService.SolveMatrix, post: "/v1/matrix:solve", body: "*" }
    - { selector: uno.v1.SolverService.SolveEndgame, post: "/v1/endgame:solve", body: "*" }
