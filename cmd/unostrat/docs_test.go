package main

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestDocs runs every ```console block under docs/ against the real program.
//
// A line that starts with "$ " is a command for sh. It goes on after a backslash, or to the end of a
// here-document. The lines below it are what it must print, on standard output and error together;
// "..." stands for any text within a line, and alone for any number of lines. A command must exit 0
// unless it is shown to print "unostrat: error:". The commands of a page share an empty directory.
// What cannot run like that, such as a server, belongs in a ```sh block.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples need a POSIX shell")
	}
	bin := t.TempDir()
	if err := os.Symlink(binary, filepath.Join(bin, "unostrat")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	docs, pages := os.DirFS("../../docs"), 0
	err := fs.WalkDir(docs, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".md" {
			return err
		}
		page, err := fs.ReadFile(docs, path)
		if examples := consoleExamples(string(page)); len(examples) > 0 {
			pages++
			t.Run(path, func(t *testing.T) {
				dir := t.TempDir()
				for _, example := range examples {
					example.check(t, dir)
				}
			})
		}
		return err
	})
	if err != nil || pages == 0 {
		t.Fatalf("%d pages have examples: %v", pages, err)
	}
}

type consoleExample struct {
	line    int
	command string
	output  []string
}

var hereDocument = regexp.MustCompile(`<<\s*'?(\w+)'?`)

func consoleExamples(page string) (examples []consoleExample) {
	lines, inBlock := strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n"), false
	for i := 0; i < len(lines); i++ {
		switch line := lines[i]; {
		case strings.HasPrefix(line, "```"):
			inBlock = line == "```console"
		case inBlock && strings.HasPrefix(line, "$ "):
			first := i
			for strings.HasSuffix(lines[i], `\`) && i+1 < len(lines) {
				i++
			}
			if end := hereDocument.FindStringSubmatch(lines[i]); end != nil {
				i += max(slices.Index(lines[i:], end[1]), 0)
			}
			examples = append(examples, consoleExample{line: first + 1, command: strings.Join(lines[first:i+1], "\n")[2:]})
		case inBlock && len(examples) > 0:
			last := &examples[len(examples)-1]
			last.output = append(last.output, line)
		}
	}
	return examples
}

func (e consoleExample) check(t *testing.T, dir string) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "sh", "-c", e.command)
	cmd.Dir, cmd.WaitDelay = dir, time.Second
	printed, err := cmd.CombinedOutput()
	want := strings.Join(e.output, "\n")
	if (err != nil) != strings.Contains(want, "unostrat: error:") || !printsAsShown(string(printed), want) {
		t.Errorf("line %d: %s\nended with error %v, and printed:\n%s\nThe page shows:\n%s", e.line, e.command, err, printed, want)
	}
}

// printsAsShown overlooks blanks at the ends of lines, and empty lines at the end.
func printsAsShown(printed, shown string) bool {
	tidy := func(text string) string {
		return regexp.MustCompile(`(?m) +$`).ReplaceAllString(strings.TrimRight(text, " \n"), "") + "\n"
	}
	pattern := "^"
	for line := range strings.Lines(tidy(shown)) {
		if strings.TrimSpace(line) == "..." {
			pattern += `(.*\n)*`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, ".*")
		}
	}
	return regexp.MustCompile(pattern + "$").MatchString(tidy(printed))
}

func TestPrintsAsShown(t *testing.T) {
	for shown, want := range map[string]bool{
		"a 1\nb 2\nc 3\n\n": true, "a 1\n...": true, "a ...\n...\nc 3": true,
		"a 1\nb 2": false, "b 2\nc 3": false, "a ...\nc 3": false, "a .\nb 2\nc 3": false, "": false,
	} {
		if got := printsAsShown("a 1 \nb 2\nc 3\n", shown); got != want {
			t.Errorf("%q: got %v", shown, got)
		}
	}
}
