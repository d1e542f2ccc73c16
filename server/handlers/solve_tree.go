package handlers

import (
	"context"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/picture"
	"github.com/unostrat/unostrat/strategy/solve"
	"github.com/unostrat/unostrat/strategy/uno"
)

func (*solverService) SolveTree(ctx context.Context, request *unov1.SolveTreeRequest) (*unov1.SolveTreeResponse, error) {
	root, err := readTree(request.GetRoot(), make(solve.Path, 0, solve.MaxTreeDepth+1))
	if err != nil {
		return nil, toStatus(err)
	}
	solution, err := solve.Tree(ctx, root, request.GetMinimizerFirst())
	if err != nil {
		return nil, toStatus(err)
	}
	response := &unov1.SolveTreeResponse{Value: new(solution.Value), Visited: uint32(solution.Visited)}
	if response.Picture, err = drawn(request.GetPicture(), func(format picture.Format) (string, error) {
		return picture.Tree(format, root, request.GetMinimizerFirst(), solution)
	}); err != nil {
		return nil, toStatus(err)
	}
	for i := range solution.Line {
		response.BestLine = append(response.BestLine, pathProto(root, solution.Line[:i+1]))
	}
	for _, path := range solution.Pruned {
		response.Pruned = append(response.Pruned, pathProto(root, path))
	}
	return response, nil
}

// readTree stops one level below the deepest allowed, which is enough for the solver to refuse.
func readTree(m *unov1.TreeNode, path solve.Path) (solve.Node, error) {
	node := solve.Node{Name: m.GetName(), Value: m.GetValue()}
	valued := m != nil && m.Value != nil
	switch {
	case len(path) > solve.MaxTreeDepth:
		return node, nil
	case !valued && len(m.GetChildren()) == 0:
		return node, uno.Invalid(path.Field(), "needs a value or children")
	case valued && len(m.GetChildren()) > 0:
		return node, uno.Invalid(path.Field()+".value", "cannot go with children: only a leaf has one")
	}
	for i, child := range m.GetChildren() {
		branch, err := readTree(child, append(path, i))
		if err != nil {
			return node, err
		}
		node.Children = append(node.Children, branch)
	}
	return node, nil
}

func pathProto(node solve.Node, path solve.Path) *unov1.TreePath {
	steps := make([]uint32, len(path))
	for i, child := range path {
		steps[i], node = uint32(child), node.Children[child]
	}
	return &unov1.TreePath{Path: steps, Name: node.Name}
}
