package solve_test

import (
	"context"
	"fmt"
	"log"

	"github.com/unostrat/unostrat/strategy/solve"
)

func ExampleGraph() {
	edges, err := solve.Chomp(3, 4)
	if err != nil {
		log.Fatal(err)
	}
	solved, err := solve.Graph(context.Background(), edges)
	if err != nil {
		log.Fatal(err)
	}
	bar := solved.Positions[0]
	fmt.Printf("%s is a %v: leave %s\n", bar.Name, bar.Outcome, bar.BestMove)
	// Output: 4-4-4 is a win: leave 4-2-2
}
