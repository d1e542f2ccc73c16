// Backend is a small UNO game with the service in one seat. Start "unostrat serve" first.
//
// The game keeps its own cards and rules. All that it does for the service is to report each play,
// draw and reshuffle to a client.Table, and to ask on the bot's turn. Given a command, it seats
// that program as the bot instead, and tells it of the game in JSON. With -join, the program takes
// the seat over in the middle of the game, and hears nothing of what went before.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/unostrat/unostrat/client"
	"github.com/unostrat/unostrat/strategy/uno"
)

func main() {
	addr := flag.String("server", "127.0.0.1:50051", "the service's address")
	seed := flag.Uint64("seed", 1, "picks the deal")
	join := flag.Int("join", 0, "how many moves are made before the program takes its seat")
	flag.Parse()
	if err := play(context.Background(), os.Stdout, *addr, *seed, *join, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

var players = []string{"north", "bot", "south"}

type game struct {
	service    *client.Client
	table      *client.Table[string]
	program    *program
	rng        *rand.Rand
	hands      map[string][]uno.Card
	deck, pile []uno.Card // the last of the pile is the top card
	color      uno.Color
	seat, step int
	drawn      uno.Card // in this turn
	debt       int      // of the seat to move
}

func play(ctx context.Context, out io.Writer, addr string, seed uint64, join int, command []string) (err error) {
	g := deal(seed)
	if g.service, err = client.New(addr); err != nil {
		return err
	}
	defer g.service.Close()
	if g.table, err = client.NewTable(client.Setup[string]{Players: players, Top: g.pile[0]}); err != nil {
		return err
	}
	for moves := 0; ; moves++ {
		if moves == join && len(command) > 0 {
			if g.program, err = startProgram(ctx, command); err != nil {
				return err
			}
			defer func() { err = errors.Join(err, g.program.stop()) }()
			start := event{Type: "start", Player: "bot", Players: players}
			if join == 0 {
				start.Card = g.pile[0].String()
			}
			g.program.tell(start)
		}
		player := players[g.seat]
		move, reason := g.firstPlayable(player), ""
		if player == "bot" && moves >= join {
			if move, reason, err = g.ask(ctx, player, out); err != nil {
				return err
			}
		}
		fmt.Fprintf(out, "%-6s %-20v %s\n", player, move, reason)
		if err := g.apply(player, move); err != nil {
			return err
		}
		if len(g.hands[player]) == 0 {
			fmt.Fprintln(out, player, "wins")
			return nil
		}
	}
}

// ask gets the service's best move.
func (g *game) ask(ctx context.Context, player string, out io.Writer) (move uno.Move, reason string, err error) {
	if g.program != nil {
		return g.program.ask(player, g)
	}
	request, err := g.table.Request(player, g.hands[player])
	if err != nil {
		return move, "", err
	}
	ranking, err := g.service.Rank(ctx, request)
	if err != nil {
		return move, "", err
	}
	for _, warning := range ranking.GetWarnings() {
		fmt.Fprintln(out, "warning:", warning)
	}
	best := ranking.GetMoves()[0]
	return client.Move(best), best.GetReason(), nil
}

func (g *game) apply(player string, move uno.Move) (err error) {
	g.drawn = uno.Card{}
	switch {
	case g.debt > 0:
		return g.pay(player, move)
	case move.Action == uno.Play:
		return g.lay(player, move)
	case move.Action == uno.Draw:
		if g.drawn, err = g.take(player); err != nil {
			return err
		}
		g.program.tell(event{Type: "draw", Player: player})
		return g.table.Draw(player, g.drawn)
	default:
		g.advance()
		return g.table.Pass(player)
	}
}

func (g *game) lay(player string, move uno.Move) error {
	if !move.Card.IsWild() && !g.matches(move.Card) {
		return fmt.Errorf("%s cannot play %v", player, move.Card)
	}
	g.program.tell(event{Type: "play", Player: player, Card: move.Card.String(), Color: move.Color.String()})
	i := slices.Index(g.hands[player], move.Card)
	g.hands[player] = slices.Delete(g.hands[player], i, i+1)
	g.pile, g.color = append(g.pile, move.Card), move.Color
	if err := g.table.Play(player, move.Card, move.Color); err != nil {
		return err
	}
	if move.Card.Rank == uno.Reverse {
		g.step = len(players) - g.step
	}
	if g.advance(); move.Card.Rank == uno.Skip {
		g.advance()
	}
	g.debt = move.Card.Rank.Kind().Penalty
	return nil
}

func (g *game) pay(player string, move uno.Move) error {
	if move.Action != uno.Draw {
		return fmt.Errorf("%s must draw %d, and cannot %v", player, g.debt, move)
	}
	cards := g.debt
	for ; g.debt > 0; g.debt-- {
		if _, err := g.take(player); err != nil {
			return err
		}
	}
	g.advance()
	g.program.tell(event{Type: "penalty", Player: player, Count: cards})
	return g.table.Penalty(player, cards)
}

func (g *game) matches(card uno.Card) bool {
	return card.Color == g.color || card.Rank == g.pile[len(g.pile)-1].Rank
}

func (g *game) advance() { g.seat = (g.seat + g.step) % len(players) }

func (g *game) take(player string) (card uno.Card, err error) {
	if under := len(g.pile) - 1; len(g.deck) == 0 {
		if under == 0 {
			return card, errors.New("no card is left to draw")
		}
		g.deck, g.pile = g.pile[:under], g.pile[under:]
		g.shuffle()
		g.table.Reshuffle()
	}
	card, g.deck = g.deck[0], g.deck[1:]
	g.hands[player] = append(g.hands[player], card)
	return card, nil
}

// firstPlayable stands in for a person.
func (g *game) firstPlayable(player string) uno.Move {
	hand := g.hands[player]
	choices, otherwise := hand, uno.Draw
	if g.drawn.Valid() {
		choices, otherwise = []uno.Card{g.drawn}, uno.Pass
	} else if g.debt > 0 {
		choices = nil
	}
	holdsColor := slices.ContainsFunc(hand, func(c uno.Card) bool { return c.Color == g.color })
	for _, card := range choices {
		switch {
		case card.Rank == uno.Wild, card.Rank == uno.WildDrawFour && !holdsColor:
			return uno.Move{Action: uno.Play, Card: card, Color: max(hand[0].Color, uno.Red)}
		case !card.IsWild() && g.matches(card):
			return uno.Move{Action: uno.Play, Card: card, Color: card.Color}
		}
	}
	return uno.Move{Action: otherwise}
}

func deal(seed uint64) *game {
	g := &game{rng: rand.New(rand.NewPCG(seed, 0)), hands: map[string][]uno.Card{}, step: 1}
	for color := uno.Red; color <= uno.Blue; color++ {
		g.deck = append(g.deck, uno.Card{Color: color, Rank: uno.Zero}, uno.Card{Rank: uno.Wild}, uno.Card{Rank: uno.WildDrawFour})
		for rank := uno.One; rank <= uno.DrawTwo; rank++ {
			g.deck = append(g.deck, uno.Card{Color: color, Rank: rank}, uno.Card{Color: color, Rank: rank})
		}
	}
	g.shuffle()
	for _, player := range players {
		g.hands[player], g.deck = slices.Clone(g.deck[:7]), g.deck[7:]
	}
	i := slices.IndexFunc(g.deck, func(c uno.Card) bool { return c.Rank <= uno.Nine })
	g.pile, g.color = []uno.Card{g.deck[i]}, g.deck[i].Color
	g.deck = slices.Delete(g.deck, i, i+1)
	return g
}

func (g *game) shuffle() {
	g.rng.Shuffle(len(g.deck), func(i, j int) { g.deck[i], g.deck[j] = g.deck[j], g.deck[i] })
}
