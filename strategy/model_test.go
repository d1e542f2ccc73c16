package strategy

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/training"
)

// The folders in testdata have models as their releases saved them. Where there is only that for two seats, the
// first release's stands in for its twin.
func TestReleasedModelsPlayAsTheyDid(t *testing.T) {
	for _, c := range []struct {
		folder string
		tables int
		want   string
	}{
		{"model1", len(signedTables), "a2d16afe in 600 nodes, margins 27034e06"},
		{"model2", 1, "b5fc5ffd in 100 nodes, margins b036ad19"},
		{"model3", 1, "c36c9984 in 100 nodes, margins a5ddb1ef"},
	} {
		dir := modelFolder(t, func(file []byte) []byte { return file })
		file, err := os.ReadFile(filepath.Join("testdata", c.folder, "duel.model"))
		if err := cmp.Or(err, os.WriteFile(filepath.Join(dir, "duel.model"), file, 0o644)); err != nil {
			t.Fatal(err)
		}
		released, err := LoadModel(dir)
		if err != nil {
			t.Fatal(err)
		}
		in := func(style Style) string {
			return signature(t, signedTables[:c.tables], func(r *Request) {
				r.Model, r.Budget.MaxNodes, r.Style = released, 1, style
				if c.folder != "model3" {
					r.Opposition = Expert
				}
			})
		}
		if got := in(Strongest); got != c.want {
			t.Errorf("%s: got %q, want %q", c.folder, got, c.want)
		}
		if in(Brisk) != in(Natural) {
			t.Errorf("%s has not learned the pace, and may stall unless it plays naturally", c.folder)
		}
	}
}

func TestARequestPlaysByItsOwnModel(t *testing.T) {
	dir := modelFolder(t, func(file []byte) []byte { return file })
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
	if err := os.Remove(filepath.Join(dir, "table.model")); err != nil {
		t.Fatal(err)
	}
	if _, err := LoadModel(dir); err == nil || !strings.Contains(err.Error(), "table.model") {
		t.Errorf("without table.model: %v", err)
	}
}

func TestAFolderWithoutTheModelsOfNoMercyPlaysItByTheEmbeddedOnes(t *testing.T) {
	classic, err := LoadModel("testdata/model1")
	if err != nil {
		t.Fatal(err)
	}
	r := Request{View: viewOfHand(t, "R7,G5,Wild-Draw6", "R5", 7), Rules: enginetest.NoMercy, Budget: Budget{MaxNodes: 1}}
	want := rankedBy(t, Combined, r)
	if r.Model = classic; !reflect.DeepEqual(rankedBy(t, Combined, r).Moves, want.Moves) {
		t.Errorf("got another ranking than %+v", want)
	}
}

func TestAModelThatDoesNotFitIsRefusedWithTheCause(t *testing.T) {
	for header, want := range map[string]string{
		"unostrat model 2 inputs=2102 width=128 narrow=32 heads=2 layout=00000000": "does not fit",
		"unostrat model 3 duel width=9984 narrow=32 heads=2 phase:56":              "does not fit",
		"unostrat model 3 duel width=128 narrow=32 heads=2 phase:57":               `"phase:57" does not fit`,
		"unostrat model 3 duel width=128 narrow=32 heads=2 phase:56 phase:56":      `"phase:56" does not fit`,
		"unostrat model 3 duel width=128 narrow=32 heads=2":                        "damaged",
		"unostrat model 3 wide": "in place of a layout",
		"unostrat model 5":      "reads up to version 4",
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

func TestModelsUnderEachOthersNamesAreRefused(t *testing.T) {
	trained := t.TempDir()
	if err := training.Run(t.Context(), &training.Settings{Dir: trained, DuelSteps: 1, TableSteps: 1}); err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{"internal/learned/weights", trained} {
		if _, err := LoadModel(source); err != nil {
			t.Error(err)
		}
		dir := t.TempDir()
		for from, to := range map[string]string{"duel.model": "table.model", "table.model": "duel.model"} {
			file, err := os.ReadFile(filepath.Join(source, from))
			if err := cmp.Or(err, os.WriteFile(filepath.Join(dir, to), file, 0o644)); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := LoadModel(dir); err == nil || !strings.Contains(err.Error(), "duel.model: it holds a table model") {
			t.Errorf("%s: got %v", source, err)
		}
	}
}
