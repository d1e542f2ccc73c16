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

// testdata/model1 has the models of the first release, as it saved them.
func TestAModelOfVersion1PlaysAsItDid(t *testing.T) {
	released, err := LoadModel("testdata/model1")
	if err != nil {
		t.Fatal(err)
	}
	const want = "4b2c5f78 in 600 nodes, margins c8b2423b"
	if got := signature(t, signedTables, func(r *Request) { r.Model, r.Budget.MaxNodes, r.Opposition = released, 1, Expert }); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// A folder needs both models, and that of version 2 for two seats stands for its twin.
func TestAModelOfVersion2PlaysAsItDid(t *testing.T) {
	dir := modelFolder(t, func(file []byte) []byte { return file })
	file, err := os.ReadFile("testdata/model2/duel.model")
	if err := cmp.Or(err, os.WriteFile(filepath.Join(dir, "duel.model"), file, 0o644)); err != nil {
		t.Fatal(err)
	}
	released, err := LoadModel(dir)
	if err != nil {
		t.Fatal(err)
	}
	const want = "b5fc5ffd in 100 nodes, margins aa40d3c4"
	if got := signature(t, signedTables[:1], func(r *Request) { r.Model, r.Budget.MaxNodes, r.Opposition = released, 1, Expert }); got != want {
		t.Errorf("got %q, want %q", got, want)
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
		"unostrat model 4":      "reads up to version 3",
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
	for _, source := range []string{"testdata/model1", "internal/learned/weights", trained} {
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
