package main

import (
	"bytes"
	"cmp"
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
		wantModels(t, dir, "028b6290 fba95812")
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
	wantModels(t, dir, "8755ffec f33e3778")
	refuse(t, "did not start from that model", "", from(dir)...)
}

// Parents without the models of No Mercy give those their start too.
func TestTrainNoMercy(t *testing.T) {
	parents, dir := t.TempDir(), t.TempDir()
	for _, path := range []string{"testdata/model2/duel.model", "internal/learned/weights/table.model"} {
		file, err := os.ReadFile(filepath.Join("../../strategy", path))
		if err := cmp.Or(err, os.WriteFile(filepath.Join(parents, filepath.Base(path)), file, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	for range 2 {
		succeed(t, "", "train", "--dir", dir, "--from", parents, "--duel-steps", "0", "--table-steps", "0", "--mercy-duel-steps", "2", "--mercy-table-steps", "2")
		wantModels(t, dir, "4854e87a 341c1e62")
	}
}

// wantModels compares the checksums of the numbers, with which the two files end.
func wantModels(t *testing.T, dir, want string) {
	t.Helper()
	var sums [][]byte
	paths, _ := filepath.Glob(filepath.Join(dir, "*.model"))
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sums = append(sums, fmt.Appendf(nil, "%x", file[len(file)-4:]))
	}
	if got := bytes.Join(sums, []byte(" ")); string(got) != want {
		t.Errorf("got the checksums %s, want %s", got, want)
	}
}
