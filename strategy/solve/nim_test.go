package solve

import (
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func TestNimAgreesWithPlayingItOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		piles := [3]uint64(rapid.SliceOfN(rapid.Uint64Range(0, 8), 3, 3).Draw(t, "piles"))
		maxTake := rapid.Uint64Range(0, 6).Draw(t, "maxTake")
		known := map[[3]uint64]NimSolution{}
		var play func([3]uint64) NimSolution
		play = func(piles [3]uint64) NimSolution {
			if s, ok := known[piles]; ok {
				return s
			}
			s, reached := NimSolution{Outcome: Loss}, map[uint64]bool{}
			for i, pile := range piles {
				for take := uint64(1); take <= pile && (maxTake == 0 || take <= maxTake); take++ {
					left := piles
					left[i] -= take
					after := play(left)
					reached[after.Grundy] = true
					if after.Outcome == Loss {
						s.Outcome, s.WinningMoves = Win, append(s.WinningMoves, NimMove{i, take})
					}
				}
			}
			for reached[s.Grundy] {
				s.Grundy++
			}
			known[piles] = s
			return s
		}
		if got, err := Nim(piles[:], maxTake); err != nil || !reflect.DeepEqual(got, play(piles)) {
			t.Fatalf("got %+v, %v; want %+v", got, err, play(piles))
		}
	})
}

func TestNimWithHugePiles(t *testing.T) {
	const most = math.MaxUint64
	for _, c := range []struct {
		piles   []uint64
		maxTake uint64
		want    NimSolution
	}{
		{[]uint64{1 << 63, 1}, 0, NimSolution{Win, 1<<63 + 1, []NimMove{{0, 1<<63 - 1}}}},
		{[]uint64{1 << 63}, 3, NimSolution{Outcome: Loss}},
		{[]uint64{most}, most, NimSolution{Win, most, []NimMove{{0, most}}}},
		{[]uint64{most, 5}, most - 1, NimSolution{Win, 5, []NimMove{{0, most - 5}, {1, 5}}}},
	} {
		if got, err := Nim(c.piles, c.maxTake); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
}
