package client_test

import (
	"testing"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestATableCarriesReadingsFromLegToLeg(t *testing.T) {
	c, err := client.New(addr)
	must(t, err)
	defer c.Close()
	// Ann draws on red twice, and then shows that she held red cards, or a wild.
	leg := func(table *client.Table[string]) {
		must(t, table.Draw("ann", uno.Card{}), table.Pass("ann"), table.Play("bot", card("R1"), 0),
			table.Draw("ann", uno.Card{}), table.Pass("ann"), table.Play("bot", card("R2"), 0),
			table.Play("ann", card("R-Skip"), 0), table.Play("ann", card("R-Reverse"), 0), table.Play("ann", card("Wild"), uno.Green))
		var noted [2]float64
		for i := range noted {
			request, err := table.Request("bot", []uno.Card{card("G1"), card("G2"), card("B3"), card("B4"), card("Y5")})
			must(t, err)
			request.Explain, request.Budget = true, &unov1.Budget{MaxNodes: 1}
			response, err := c.Rank(t.Context(), request)
			must(t, err)
			must(t, table.NoteReadings("bot", response))
			noted[i] = table.Readings()["ann"]
		}
		if noted[0] != noted[1] {
			t.Errorf("one leg counted twice: %v", noted)
		}
	}
	setup := client.Setup[string]{Players: []string{"ann", "bot"}, Top: card("R5"), Readings: map[string]float64{"ann": 0.02, "absent": 1}}
	first, err := client.NewTable(setup)
	must(t, err)
	leg(first)
	second, err := first.NextLeg(client.Setup[string]{Players: []string{"bot", "ann"}, Top: card("R5")})
	must(t, err)
	leg(second)
	if once, twice := first.Readings(), second.Readings(); once["ann"] <= 0.02 || twice["ann"] <= once["ann"] || twice["absent"] != 1 {
		t.Errorf("after one leg %v, and after two %v", once, twice)
	}
	setup.Readings["ann"] = 2
	if _, err := client.NewTable(setup); err == nil {
		t.Error("a reading of 2 was taken")
	}
}
