package strategy

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// testdata/model1 has the models of the first release, as it saved them.
func TestAModelOfVersion1PlaysAsItDid(t *testing.T) {
	released, err := LoadModel("testdata/model1")
	if err != nil {
		t.Fatal(err)
	}
	const want = "6d8a5a67 in 600 nodes, margins c8b2423b"
	if got := signature(t, signedTables, func(r *Request) { r.Model, r.Budget.MaxNodes = released, 1 }); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARequestPlaysByItsOwnModel(t *testing.T) {
	dir := modelFolder(t, func(file []byte) []byte { return file })
	if err := os.Rename(filepath.Join(dir, "table.model"), filepath.Join(dir, "duel.model")); err != nil {
		t.Fatal(err)
	}
	if _, err := LoadModel(dir); err == nil || !strings.Contains(err.Error(), "table.model") {
		t.Fatalf("without table.model: %v", err)
	}
	if err := os.Link(filepath.Join(dir, "duel.model"), filepath.Join(dir, "table.model")); err != nil {
		t.Fatal(err)
	}
	other, err := LoadModel(dir)
	if err != nil {
		t.Fatal(err)
	}
	r := Request{View: viewOfHand(t, "R7,G5,Wild", "R5", 7), Budget: Budget{MaxNodes: 1}}
	own := rankedBy(t, Combined, r)
	r.Model = other
	if got := rankedBy(t, Combined, r); got.Moves[0].Score == own.Moves[0].Score || got.Stats.ModelVersion == own.Stats.ModelVersion {
		t.Errorf("both models give %+v", got)
	}
}

func TestAModelThatDoesNotFitIsRefusedWithTheCause(t *testing.T) {
	for header, want := range map[string]string{
		"unostrat model 2 inputs=2102 width=128 narrow=32 heads=2 layout=00000000":  "does not fit",
		"unostrat model 2 inputs=2102 width=9984 narrow=32 heads=2 layout=00000000": "does not fit",
		"unostrat model 2 wide": "in place of a layout",
		"unostrat model 3":      "reads up to version 2",
		"unostrat checkpoint 1": "not a file of kind",
	} {
		dir := modelFolder(t, func(file []byte) []byte { return bytes.Replace(file, []byte("unostrat model 1"), []byte(header), 1) })
		if _, err := LoadModel(dir); err == nil || !strings.Contains(err.Error(), "duel.model") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", header, err)
		}
	}
}

// modelFolder has the first release's models, changed.
func modelFolder(t *testing.T, change func([]byte) []byte) string {
	dir := t.TempDir()
	for _, name := range []string{"duel.model", "table.model"} {
		file, err := os.ReadFile(filepath.Join("testdata/model1", name))
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), change(file), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}
