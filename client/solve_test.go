package client_test

import (
	"context"
	"fmt"
	"log"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

func ExampleClient_SolveNim() {
	c, err := client.New(addr)
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	solved, err := c.SolveNim(context.Background(), &unov1.SolveNimRequest{Piles: []uint64{3, 4, 5}})
	if err != nil {
		log.Print(err)
		return
	}
	for _, move := range solved.GetWinningMoves() {
		fmt.Println("take", move.GetTake(), "from pile", move.GetPile())
	}
	// Output: take 2 from pile 0
}
