package client_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/uno"
)

func ExampleClient_Review() {
	c, err := client.New(addr)
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	// Ann could go out with her Skip and her 7, and draws instead.
	table, err := client.NewTable(client.Setup[string]{Players: []string{"ann", "bob"}, Top: card("R5"), HandSize: 2})
	if err == nil {
		err = errors.Join(
			table.Reveal("ann", "ann", card("R-Skip"), card("R7")),
			table.Draw("ann", card("G1")),
			table.Play("bob", card("B5"), uno.NoColor),
		)
	}
	if err != nil {
		log.Print(err)
		return
	}
	game, _ := table.Log()
	review, err := c.Review(context.Background(), &unov1.ReviewGameRequest{Log: game})
	if err != nil {
		log.Print(err)
		return
	}
	for _, d := range review.GetDecisions() {
		fmt.Println(d.GetPlayer(), d.GetPlayed().GetAction(), d.GetGrade(), d.GetBest().GetCard().GetCode())
	}
	// Output: ann ACTION_DRAW GRADE_BLUNDER R-Skip
}

func ExampleRatings() {
	c, err := client.New(addr)
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	ratings := client.Ratings{}
	fmt.Println("a stranger meets level", ratings.EvenLevel("ann"))
	// In each leg Ann could go out with her Skip and a number, and draws instead.
	for _, number := range []string{"R7", "R8", "R9"} {
		game := &unov1.GameLog{
			Players: []string{"ann", "bot"}, FirstCard: &unov1.Card{Code: "R5"}, DealSize: 2,
			Dealt:   []*unov1.PlayerCards{{Player: "ann", Cards: []*unov1.Card{{Code: "R-Skip"}, {Code: number}}}},
			Entries: []*unov1.LogEntry{{Player: "ann", Type: unov1.EventType_EVENT_TYPE_DRAW, Card: &unov1.Card{Code: "G1"}}},
		}
		review, err := c.Review(context.Background(), &unov1.ReviewGameRequest{Log: game, Ratings: ratings.For(game)})
		if err != nil {
			log.Print(err)
			return
		}
		ratings.Note(review)
	}
	fmt.Println("legs rated:", ratings["ann"].GetLegs())
	// Output:
	// a stranger meets level 5
	// legs rated: 3
}
