package modelfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type sample struct {
	Count   uint32
	Weights [2]int16
}

var sampleFormat = Format{Name: "unostrat sample", Version: 2}

// sampleFile pins the layout, which stored files depend on.
const sampleFile = "unostrat sample 2 weights=2\n\x07\x00\x00\x00\xff\xff\x02\x00" + "\x8a\x44\x32\xe8"

func TestSaveAndRead(t *testing.T) {
	path, want := filepath.Join(t.TempDir(), "sample"), sample{7, [2]int16{-1, 2}}
	if err := sampleFormat.Save(path, "weights=2", []any{&want}); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(path)
	if err != nil || string(file) != sampleFile {
		t.Fatalf("saved %q, %v; want %q", file, err, sampleFile)
	}
	for file, wantLayout := range map[string]string{sampleFile: "weights=2", strings.Replace(sampleFile, "2 weights=2", "1", 1): ""} {
		if layout, got, err := read(file); err != nil || got != want || layout != wantLayout {
			t.Errorf("read %q, %v, %v; want %q, %v", layout, got, err, wantLayout, want)
		}
	}
}

func read(file string) (layout string, s sample, err error) {
	f, err := sampleFormat.Open([]byte(file))
	if err != nil {
		return "", s, err
	}
	err = f.Fill([]any{&s.Count, s.Weights[:]})
	return f.Header, s, err
}

func TestReadRefusesOtherFiles(t *testing.T) {
	file := []byte(sampleFile)
	flipped := slices.Clone(file)
	flipped[30] ^= 1
	for name, c := range map[string]struct{ file, want string }{
		"empty":        {"", "not a file of kind"},
		"another kind": {"unostrat other 1\n", "not a file of kind"},
		"newer":        {strings.Replace(sampleFile, "2", "3", 1), `version "3", but this build reads up to version 2`},
		"cut off":      {sampleFile[:len(sampleFile)-1], "damaged"},
		"too long":     {sampleFile + "x", "damaged"},
		"no body":      {"unostrat sample 2\n\x00\x00\x00\x00", "damaged"},
		"one bit":      {string(flipped), "damaged"},
	} {
		if _, _, err := read(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}
