package client_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/unostrat/unostrat/client"
	"github.com/unostrat/unostrat/strategy/uno"
)

func Example() {
	c, err := client.New(addr)
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	// The one opponent has a single card, and between two players a Reverse keeps the turn.
	ranking, err := c.Rank(context.Background(), client.NewRequest([]string{"R3", "red reverse"}, "R8", 1))
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Println(client.Move(ranking.GetMoves()[0]))
	// Output: R-Reverse
}

func ExampleRules() {
	c, err := client.New(addr)
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	rules, _ := uno.Preset("stacking", "forced-play")
	request := client.NewRequest([]string{"Y+2", "B6", "B7"}, "G+2", 2, 5, 5)
	request.Rules, request.State.PendingDraw = client.Rules(rules), 8
	ranking, err := c.Rank(context.Background(), request)
	if err != nil {
		log.Print(err)
		return
	}
	for _, move := range ranking.GetMoves() {
		fmt.Println(client.Move(move), move.GetDrawCount())
	}
	// Unordered output:
	// Y-Draw2 0
	// draw 8
}

func ExampleError() {
	c, err := client.New(addr)
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	_, err = c.Rank(context.Background(), client.NewRequest([]string{"R1", "X7"}, "R5", 4))
	if failure, ok := errors.AsType[*client.Error](err); ok {
		fmt.Println(errors.Is(err, client.ErrInvalid), failure.Field)
		fmt.Println(err)
	}
	// Output:
	// true state.hand[1]
	// state.hand[1]: unknown card "X7"
}

func ExampleTable() {
	cards, _ := uno.ParseCards("R5, R-Draw2, B1, G-Draw2")
	top, laid, hand := cards[0], cards[1], cards[2:]
	table, err := client.NewTable(client.Setup[string]{Players: []string{"ann", "bot", "cy"}, Top: top, HandSize: 2})
	if err != nil {
		log.Fatal(err)
	}
	if err := table.Play("ann", laid, uno.NoColor); err != nil {
		log.Fatal(err)
	}
	request, err := table.Request("bot", hand)
	if err != nil {
		log.Fatal(err)
	}
	state := request.GetState()
	fmt.Println("opponents hold", state.GetOpponentHandSizes())
	fmt.Println("seat", state.GetHistory()[0].GetSeat(), "left a debt of", state.GetPendingDraw())
	// Output:
	// opponents hold [2 1]
	// seat 2 left a debt of 2
}
