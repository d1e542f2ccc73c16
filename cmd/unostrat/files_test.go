//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	for name, args := range map[string]string{
		"game.json":  "simulate --players thumb,thumb --json --save game.json",
		"hand.svg":   "analyze --hand R7,G5,Wild --top R5 --opponents 7 --picture hand.svg",
		"duel.model": "train --dir . --duel-steps 1 --table-steps 0",
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, name), []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 1 && exec "$0" `+args, binary)
		cmd.Dir = dir
		output, failure := cmd.CombinedOutput()
		files, _ := os.ReadDir(dir)
		if kept, _ := os.ReadFile(filepath.Join(dir, name)); failure == nil || !strings.Contains(string(output), "too large") || string(kept) != "old" || len(files) != 1 {
			t.Errorf("%s: %v; it left %v, and %.20q", args, failure, files, kept)
		}
	}
}

func TestSavingKeepsLinksModesAndPipes(t *testing.T) {
	file, link := filepath.Join(t.TempDir(), "game.json"), filepath.Join(t.TempDir(), "link")
	if os.WriteFile(file, nil, 0o600) != nil || os.Symlink(file, link) != nil {
		t.Fatal("no file to replace")
	}
	args := []string{"simulate", "--players", "thumb,thumb", "--json", "--save"}
	succeed(t, "", append(args, link)...)
	if info, err := os.Stat(file); err != nil || info.Size() == 0 || info.Mode() != 0o600 {
		t.Errorf("got %+v, %v", info, err)
	}
	if got := succeed(t, "", append(args, "/dev/fd/1")...); !strings.Contains(got, `"entries"`) {
		t.Errorf("got %s", got)
	}
}
