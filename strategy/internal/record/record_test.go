package record

import (
	"bytes"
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

var sampleFormat = Format{Name: "unostrat sample", Version: 1}

// sampleFile pins the layout, which stored files depend on.
const sampleFile = "unostrat sample 1\n\x07\x00\x00\x00\xff\xff\x02\x00" + "\x8a\x44\x32\xe8"

func TestSaveAndRead(t *testing.T) {
	path, want := filepath.Join(t.TempDir(), "sample"), sample{7, [2]int16{-1, 2}}
	if err := Save(path, sampleFormat, &want); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(path)
	if err != nil || string(file) != sampleFile {
		t.Fatalf("saved %q, %v; want %q", file, err, sampleFile)
	}
	var got sample
	if err := Read(bytes.NewReader(file), sampleFormat, &got); err != nil || got != want {
		t.Fatalf("read %v, %v; want %v", got, err, want)
	}
}

func TestReadRefusesOtherFiles(t *testing.T) {
	file := []byte(sampleFile)
	flipped := slices.Clone(file)
	flipped[20] ^= 1
	for name, c := range map[string]struct{ file, want string }{
		"empty":        {"", "not a file of kind"},
		"another kind": {"unostrat other 1\n", "not a file of kind"},
		"newer":        {strings.Replace(sampleFile, "1", "2", 1), `version "2", but this build reads version 1`},
		"cut off":      {sampleFile[:len(sampleFile)-1], "damaged"},
		"too long":     {sampleFile + "x", "damaged"},
		"one bit":      {string(flipped), "damaged"},
	} {
		if err := Read(strings.NewReader(c.file), sampleFormat, new(sample)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}
