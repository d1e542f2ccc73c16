package client_test

import (
	"context"
	"fmt"
	"log"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

func ExampleClient_Analyze() {
	c, err := client.New(addr)
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	state := client.NewRequest([]string{"R7", "G5", "Wild"}, "R5", 7, 7, 7).GetState()
	analysis, err := c.Analyze(context.Background(), &unov1.AnalyzeHandRequest{State: state})
	if err != nil {
		log.Print(err)
		return
	}
	for _, opening := range analysis.GetOpenings() {
		fmt.Printf("%s %.2f%%\n", opening.GetCard().GetCode(), 100*opening.GetEffectiveness())
	}
	// Output:
	// Wild 57.14%
	// R7 28.57%
	// G5 14.29%
}
