package picture

import (
	"cmp"
	"encoding/xml"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/uno"
)

func analysisOf(t *testing.T, hand []uno.Card, options strategy.DijkstraOptions) *strategy.Analysis {
	t.Helper()
	view := uno.View{Hand: hand, Top: uno.Card{Color: uno.Red, Rank: uno.Five}, Opponents: []int{7}}
	var rules uno.Rules
	for _, card := range hand {
		if card.Rank > uno.LastClassicRank {
			rules.Deck = rules.Deck.With(uno.WildSwap, 4).With(uno.WildShuffle, 4).With(uno.WildBlank, 4).With(card.Rank, 4)
		}
	}
	a, err := strategy.Analyze(t.Context(), &strategy.AnalyzeRequest{View: view, Rules: rules, Dijkstra: options})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func randomHand(rng *rand.Rand, size int) []uno.Card {
	hand := make([]uno.Card, size)
	for i := range hand {
		hand[i] = uno.Card{Color: uno.Red + uno.Color(rng.IntN(4)), Rank: uno.Zero + uno.Rank(rng.IntN(int(uno.LastCountedRank)))}
	}
	return hand
}

func TestHandPicturesSayColoursAndSharesInWords(t *testing.T) {
	hand, err := uno.ParseCards("R7,G5,Wild")
	if err != nil {
		t.Fatal(err)
	}
	a := analysisOf(t, hand, strategy.DijkstraOptions{})
	inBothFormats(t, func(f Format) (string, error) { return HandGraph(f, a) }, "7", "red", "5", "green", "Wild", "as green")
	inBothFormats(t, func(f Format) (string, error) { return Effectiveness(f, a), nil },
		"R7", "28.57% (cost 1)", "14.29% (cost 2)", "57.14% (cost 0.5)")
	a = analysisOf(t, hand, strategy.DijkstraOptions{Wild: new(-1.0)})
	inBothFormats(t, func(f Format) (string, error) { return Effectiveness(f, a), nil },
		"cost -1", "There are no shares unless every cost is positive.")
}

func TestHandLabelsStayApartAndInside(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for size := 1; size <= maxRingCards; size++ {
		options := strategy.DijkstraOptions{Horizon: size % 5}
		if size%2 == 0 {
			options = strategy.DijkstraOptions{SameColor: new(-123456.0)}
		}
		a := analysisOf(t, randomHand(rng, size), options)
		document, err := HandGraph(SVG, a)
		var drawing struct {
			Width  float64 `xml:"width,attr"`
			Height float64 `xml:"height,attr"`
			Texts  []struct {
				X      float64 `xml:"x,attr"`
				Y      float64 `xml:"y,attr"`
				Size   float64 `xml:"font-size,attr"`
				Anchor string  `xml:"text-anchor,attr"`
				Weight string  `xml:"font-weight,attr"`
				Text   string  `xml:",chardata"`
			} `xml:"text"`
		}
		if err := cmp.Or(err, xml.NewDecoder(strings.NewReader(document)).Decode(&drawing)); err != nil {
			t.Fatal(err)
		}
		var labels []area
		pathWeights := 0
		for _, text := range drawing.Texts {
			width := textWidth(text.Text, font{size: text.Size, bold: text.Weight != ""})
			label := area{point{text.X, text.Y - 0.35*text.Size}, point{width, text.Size}}
			if text.Anchor == "start" {
				label.center.x += width / 2
			}
			if slices.ContainsFunc(labels, label.overlaps) || label.center.x < width/2 || label.center.x+width/2 > drawing.Width ||
				text.Y < text.Size || text.Y > drawing.Height {
				t.Errorf("%d cards: %q is on another label or off the page", size, text.Text)
			}
			if labels = append(labels, label); text.Size == pathFont.size {
				pathWeights++
			}
		}
		if pathWeights != len(a.Path.Edges) {
			t.Errorf("%d cards: %d of the path's %d edges have their weight", size, pathWeights, len(a.Path.Edges))
		}
	}
}

func TestTheNewWildsAreNamed(t *testing.T) {
	hand, err := uno.ParseCards("Wild-Swap,Wild-Shuffle,Wild-Blank")
	if err != nil {
		t.Fatal(err)
	}
	a := analysisOf(t, hand, strategy.DijkstraOptions{})
	inBothFormats(t, func(f Format) (string, error) { return HandGraph(f, a) }, "Wild", "Swap", "Shuffle", "Blank")
	inBothFormats(t, func(f Format) (string, error) { return Effectiveness(f, a), nil }, "Wild-Swap", "Wild-Shuffle", "Wild-Blank")
}

func TestEveryNameFitsItsCard(t *testing.T) {
	for rank := uno.Zero; rank <= uno.LastCountedRank; rank++ {
		lines := cardLines(uno.Card{Color: uno.Yellow, Rank: rank})
		for i, line := range lines {
			if textWidth(line, boxFont(i)) > cardWidth || float64(i+1)*lineHeight > cardHeight {
				t.Errorf("no room for %q of %q", line, lines)
			}
		}
	}
}

func TestHandPictureLimit(t *testing.T) {
	a := analysisOf(t, randomHand(rand.New(rand.NewPCG(2, 2)), maxRingCards+1), strategy.DijkstraOptions{})
	_, err := HandGraph(SVG, a)
	if bad, ok := errors.AsType[*uno.FieldError](err); !ok || bad.Field != "picture" {
		t.Errorf("got %v", err)
	}
}
