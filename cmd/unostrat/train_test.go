package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// The checksums pin everything that training depends on: the deals, the rules, the belief, the inputs
// and the arithmetic. If they change, `unostrat train` no longer makes the embedded models, which
// must then be trained again.
func TestTrainRepeatsExactly(t *testing.T) {
	dir := t.TempDir()
	args := []string{"train", "--dir", dir, "--duel-steps", "3", "--table-steps", "3"}
	for range 2 { // the second run finds the checkpoints, and has nothing left to do
		succeed(t, "", args...)
		wantModels(t, dir, "504778a1 526ea784")
	}
	refuse(t, "is of a run with seed 1", "", append(args, "--seed", "2")...)
}

func TestTrainFromOtherModels(t *testing.T) {
	const parents = "../../strategy/testdata/model1"
	dir := t.TempDir()
	from := func(folder string) []string {
		return []string{"train", "--dir", dir, "--duel-steps", "2", "--table-steps", "2", "--from", folder}
	}
	refuse(t, "duel.model", "", from(t.TempDir())...)
	succeed(t, "", from(parents)...)
	wantModels(t, dir, "e60007b7 53d52376")
	refuse(t, "did not start from that model", "", from(dir)...)
}

// wantModels compares the checksums of the numbers, with which the two files end.
func wantModels(t *testing.T, dir, want string) {
	t.Helper()
	var sums [][]byte
	for _, name := range []string{"duel.model", "table.model"} {
		file, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		sums = append(sums, fmt.Appendf(nil, "%x", file[len(file)-4:]))
	}
	if got := bytes.Join(sums, []byte(" ")); string(got) != want {
		t.Errorf("got the checksums %s, want %s", got, want)
	}
}
