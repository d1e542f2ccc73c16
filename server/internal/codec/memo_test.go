package codec

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// The others fill every place of the memo, or start as the card does and are too long to keep.
func TestFullMemoTakesNoCardForAnother(t *testing.T) {
	cards := new(memo[unov1.Card, *unov1.Card])
	want := &unov1.Card{Code: strings.Repeat("x", longestKey-2)}
	encoding := marshal(t, want)
	for _, start := range [][]byte{nil, encoding} {
		for n := range 8 * len(cards.places) {
			code := strconv.Itoa(n)
			if got, err := cards.decode(slices.Concat(start, nest(1, []byte(code)))); err != nil || got.GetCode() != code {
				t.Fatalf("got %v, %v, want %s", got, err, code)
			}
		}
	}
	if got, err := cards.decode(encoding); err != nil || !proto.Equal(got, want) {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}
