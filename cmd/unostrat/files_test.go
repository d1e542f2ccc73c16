//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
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

// runInto gives the program a file as its standard output.
func runInto(t *testing.T, out *os.File, args ...string) outcome {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Stdout, cmd.Stderr = out, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{stderr: stderr.String(), code: cmd.ProcessState.ExitCode()}
}

// forsakenPipe is as head leaves it.
func forsakenPipe(t *testing.T) *os.File {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	t.Cleanup(func() { writer.Close() })
	return writer
}

func TestAGameIsSavedWholeThoughNobodyReadsIt(t *testing.T) {
	read, unread := filepath.Join(t.TempDir(), "game.json"), filepath.Join(t.TempDir(), "game.json")
	args := strings.Fields("simulate --players thumb,thumb --save")
	succeed(t, "", append(args, read)...)
	if got := runInto(t, forsakenPipe(t), append(args, unread)...); got != (outcome{code: readerLeft}) {
		t.Errorf("got %+v", got)
	}
	want, _ := os.ReadFile(read)
	if got, err := os.ReadFile(unread); len(want) == 0 || string(got) != string(want) {
		t.Errorf("%d of %d bytes were saved: %v", len(got), len(want), err)
	}
	if got := runInto(t, forsakenPipe(t), append(args, filepath.Join(unread, "within"))...); got.code != 1 || !strings.Contains(got.stderr, "cannot write") {
		t.Errorf("with a file that cannot be saved either: %+v", got)
	}
}

func TestEveryCommandFailsWithItsOutput(t *testing.T) {
	game := filepath.Join(t.TempDir(), "game.json")
	succeed(t, "", "simulate", "--players", "thumb,thumb", "--save", game)
	unwritable, err := os.Open(game)
	if err != nil {
		t.Fatal(err)
	}
	defer unwritable.Close()
	commands := []string{"version", "--help", "play --addr 127.0.0.1:0", "train --duel-steps 1 --table-steps 0 --dir " + t.TempDir()}
	for _, command := range []string{
		"rank --hand R7 --top R5 --opponents 7", "analyze --hand R7 --top R5 --opponents 7", "review --max-nodes 1 --request " + game,
		"simulate --players thumb,thumb", "simulate --players thumb,thumb --games 2",
		"solve nim 1 2", "solve chomp 2 2", "solve graph a:b", "solve tree (1,2)", "solve matrix 1,2 3,4",
		"solve endgame --hand R7 --top R5 --opponent-hand B2",
	} {
		commands = append(commands, command, command+" --json")
	}
	for _, command := range commands {
		if got := runInto(t, unwritable, strings.Fields(command)...); got.code == 0 || strings.Count(got.stderr, "write /dev/stdout") != 1 {
			t.Errorf("%s, into a file that takes nothing: %+v", command, got)
		}
		if got := runInto(t, forsakenPipe(t), strings.Fields(command)...); got.code != readerLeft || strings.Contains(got.stderr, "error") {
			t.Errorf("%s, with no reader: %+v", command, got)
		}
	}
}

var saveGame = strings.Fields("simulate --players thumb,thumb --json --save")

func TestSavingFollowsLinksToAFileThatIsNotThereYet(t *testing.T) {
	t.Chdir(t.TempDir())
	// The .. is taken from the folder that near leads to.
	if err := errors.Join(os.MkdirAll("far/away", 0o700), os.Symlink("far/away", "near"), os.Symlink("near/second", "first"),
		os.Symlink("../game.json", "far/away/second"), os.Symlink("loop", "loop"), os.Symlink("no/folder", "astray")); err != nil {
		t.Fatal(err)
	}
	succeed(t, "", append(saveGame, "first")...)
	if game, err := os.ReadFile("far/game.json"); !strings.Contains(string(game), `"entries"`) {
		t.Errorf("got %.20q, %v", game, err)
	}
	for _, link := range []string{"loop", "astray"} {
		if got := run(t, "", append(saveGame, link)...); got.code == 0 || !strings.Contains(got.stderr, "cannot write "+link) {
			t.Errorf("%s: exit %d, with %q", link, got.code, got.stderr)
		}
	}
	for _, link := range []string{"first", "near/second", "loop", "astray"} {
		if _, err := os.Readlink(link); err != nil {
			t.Error(err)
		}
	}
}

func TestSavingLeavesAFileWithItsOwner(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("only root can make another's file")
	}
	const owner, colleague, group = 1001, 1002, 1003
	// The other users must reach the program, and t.TempDir is within a folder that keeps them out.
	dir := filepath.Dir(binary)
	file := filepath.Join(dir, "shared.json")
	for _, user := range []uint32{0, owner, colleague} {
		if err := errors.Join(os.Chown(dir, 0, group), os.Chmod(dir, 0o770),
			os.WriteFile(file, nil, 0), os.Chmod(file, 0o660), os.Chown(file, owner, group)); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), binary, append(saveGame, file)...)
		cmd.Dir, cmd.SysProcAttr = dir, &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user, Groups: []uint32{group}}}
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("user %d: %v: %s", user, err, output)
		}
		var got syscall.Stat_t
		if err := syscall.Stat(file, &got); err != nil || got.Uid != owner || got.Gid != group || got.Mode&0o777 != 0o660 || got.Size == 0 {
			t.Errorf("user %d left %d bytes of %d:%d in mode %o: %v", user, got.Size, got.Uid, got.Gid, got.Mode, err)
		}
	}
	if drafts, _ := filepath.Glob(filepath.Join(dir, ".unostrat-*")); drafts != nil {
		t.Errorf("left over: %v", drafts)
	}
}
