package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
)

type solveTreeCmd struct {
	Tree           string      `arg:"" help:"Children in brackets, and leaves as numbers, win or lose: '((3 12) (2 4))'. NAME= may stand before any node." optional:""`
	MinimizerFirst bool        `help:"The root is the minimizer's."`
	Picture        pictureFile `help:"Draw the search into this .svg or .dot file." placeholder:"FILE"`
	requestFlag
	answerFlags
}

func (c *solveTreeCmd) Run(ctx context.Context) error {
	request := &unov1.SolveTreeRequest{}
	if err := cmp.Or(c.read(ctx, request), setParsed(&request.Root, "the tree", c.Tree, parseTree)); err != nil {
		return err
	}
	request.MinimizerFirst = request.GetMinimizerFirst() || c.MinimizerFirst
	request.Picture = cmp.Or(c.Picture.format(), request.GetPicture())
	return answer(ctx, &c.answerFlags, request, handlers.SolverService().SolveTree, (*client.Client).SolveTree, c.Picture, printTree)
}

func printTree(response *unov1.SolveTreeResponse) {
	fmt.Fprintf(stdout, "value      %v\nbest line  %s\npruned     %s\nvisited    %s\n", response.GetValue(),
		nodesLabel(response.GetBestLine()), nodesLabel(response.GetPruned()), quantity(response.GetVisited(), "node", "nodes"))
}

// nodesLabel numbers a node without a name as an outline would: 2.3 is the second child's third.
func nodesLabel(nodes []*unov1.TreePath) string {
	labels := make([]string, len(nodes))
	for i, node := range nodes {
		places := make([]string, len(node.GetPath()))
		for level, child := range node.GetPath() {
			places[level] = fmt.Sprint(child + 1)
		}
		labels[i] = cmp.Or(idLabel(node.GetName()), strings.Join(places, "."))
	}
	return cmp.Or(strings.Join(labels, ", "), "none")
}

// treeToken is a bracket, an equals sign or a word. Blanks and commas only separate.
var treeToken = regexp.MustCompile(`[()\[\]=]|[^()\[\]=,\s]+`)

func parseTree(text string) (*unov1.TreeNode, error) {
	root, rest, err := parseNode(treeToken.FindAllString(text, -1))
	if err == nil && len(rest) > 0 {
		return nil, fmt.Errorf("%q follows the end of the root", rest[0])
	}
	return root, err
}

func parseNode(tokens []string) (node *unov1.TreeNode, rest []string, err error) {
	node = &unov1.TreeNode{}
	if len(tokens) > 1 && tokens[1] == "=" && !strings.ContainsAny(tokens[0], "()[]=") {
		node.Name, tokens = tokens[0], tokens[2:]
	}
	if len(tokens) == 0 {
		return nil, nil, errors.New("it ends too soon: a value or a closing bracket is missing")
	}
	closing, opens := map[string]string{"(": ")", "[": "]"}[tokens[0]]
	if !opens {
		node.Value, err = parseLeaf(tokens[0])
		return node, tokens[1:], err
	}
	for rest = tokens[1:]; len(rest) == 0 || rest[0] != closing; {
		var child *unov1.TreeNode
		if child, rest, err = parseNode(rest); err != nil {
			return nil, nil, err
		}
		node.Children = append(node.Children, child)
	}
	return node, rest[1:], nil
}

func parseLeaf(word string) (*float64, error) {
	switch strings.ToLower(word) {
	case "win":
		return new(1.0), nil
	case "lose", "loss":
		return new(-1.0), nil
	}
	value, err := strconv.ParseFloat(word, 64)
	if err != nil {
		return nil, fmt.Errorf("want a number, win, lose or an opening bracket, got %q", word)
	}
	return &value, nil
}
