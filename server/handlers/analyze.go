package handlers

import (
	"cmp"
	"context"
	"fmt"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/picture"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// AnalyzeHand describes a hand as a graph of the cards that can follow each other.
func (*strategyService) AnalyzeHand(ctx context.Context, m *unov1.AnalyzeHandRequest) (*unov1.AnalyzeHandResponse, error) {
	response, err := analyze(ctx, m)
	return response, toStatus(err)
}

func analyze(ctx context.Context, m *unov1.AnalyzeHandRequest) (*unov1.AnalyzeHandResponse, error) {
	rules, rulesErr := wire.Rules(m.GetRules())
	view, viewErr := wire.For(rules).View(m.GetState())
	if err := cmp.Or(viewErr, rulesErr,
		wire.Enum("picture", m.GetPicture(), unov1.PictureFormat_PICTURE_FORMAT_DOT),
		wire.Enum("chart", m.GetChart(), unov1.PictureFormat_PICTURE_FORMAT_DOT),
	); err != nil {
		return nil, err
	}
	asked := cmp.Or(wire.Int(m.GetMaxNodes()), strategy.DefaultAnalysisNodes)
	nodes := admission.Grant(ctx, asked).Nodes
	analysis, err := strategy.Analyze(ctx, &strategy.AnalyzeRequest{
		View: view, Rules: rules, Dijkstra: readDijkstra(m.GetDijkstra()), MaxNodes: nodes,
	})
	if err != nil {
		return nil, err
	}
	response := analysisProto(analysis)
	response.Warnings = append(response.Warnings, uno.Sentences(wire.For(rules).Doubts(m.GetState(), view.Hand))...)
	if nodes < asked {
		response.Warnings = append(response.Warnings, fmt.Sprintf("max_nodes: lowered to %d by the server", nodes))
	}
	if response.Picture, err = drawn(m.GetPicture(), func(format picture.Format) (string, error) {
		return picture.HandGraph(format, analysis)
	}); err != nil {
		return nil, err
	}
	response.Chart, err = drawn(m.GetChart(), func(format picture.Format) (string, error) {
		return picture.Effectiveness(format, analysis), nil
	})
	return response, err
}

func analysisProto(a *strategy.Analysis) *unov1.AnalyzeHandResponse {
	m := &unov1.AnalyzeHandResponse{
		Edges:        handEdgesProto(a.Edges),
		LongestChain: routeProto(a.Chain), ShortestPath: routeProto(a.Path), BellmanFord: a.BellmanFord,
		FewestTurns: uint32(a.Turns), FewestTurnsExact: a.TurnsExact,
		ChromaticNumber: uint32(a.Classes), Warnings: a.Warnings,
	}
	for _, v := range a.Vertices {
		vertex := &unov1.HandVertex{Card: wire.CardProto(v.Card), DeadEnd: v.DeadEnd, Stranded: v.Stranded, ColorClass: uint32(v.Class + 1)}
		if v.Plays > 0 {
			vertex.FewestPlays = new(uint32(v.Plays))
		}
		m.Vertices = append(m.Vertices, vertex)
	}
	for _, o := range a.Openings {
		card := a.Vertices[o.Index].Card
		m.Openings = append(m.Openings, openingProto(o, card))
		if o.Index == a.BestOpening {
			m.BestOpening = openingProto(o, card)
		}
	}
	for _, pair := range a.Pairs {
		m.Matching = append(m.Matching, &unov1.CardPair{First: new(uint32(pair[0])), Second: new(uint32(pair[1]))})
	}
	for _, g := range a.Groups {
		m.ColorGroups = append(m.ColorGroups,
			&unov1.ColorGroup{Color: unov1.Color(g.Color), Cards: handIndexes(g.Cards), Bridges: handIndexes(g.Bridges)})
	}
	return m
}

func openingProto(o strategy.Opening, card uno.Card) *unov1.Opening {
	m := &unov1.Opening{Card: wire.CardProto(card), HandIndex: new(uint32(o.Index)), Cost: new(o.Cost), LaterPlays: uint32(o.LaterPlays)}
	if o.Effectiveness > 0 {
		m.Effectiveness = new(o.Effectiveness)
	}
	return m
}

func routeProto(r strategy.Route) *unov1.HandRoute {
	return &unov1.HandRoute{Edges: handEdgesProto(r.Edges), Cost: new(r.Cost), Exact: r.Exact}
}

func handEdgesProto(edges []strategy.Edge) []*unov1.HandEdge {
	list := make([]*unov1.HandEdge, len(edges))
	for i, e := range edges {
		list[i] = &unov1.HandEdge{Target: new(uint32(e.To)), Kind: unov1.EdgeKind(e.Kind), Cost: new(e.Cost), Color: unov1.Color(e.Color)}
		if e.From != strategy.TopCard {
			list[i].Source = new(uint32(e.From))
		}
	}
	return list
}

func handIndexes(indexes []int) []uint32 {
	list := make([]uint32, len(indexes))
	for i, index := range indexes {
		list[i] = uint32(index)
	}
	return list
}
