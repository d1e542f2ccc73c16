package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestNoCallersTextSteersTheTerminal(t *testing.T) {
	// A C1 introducer, a delete, an override and an isolate of direction, a line separator, and a tag beyond 16 bits.
	const steering = "\u009b\u007f\u202e\u2066\u2028\U000e0041"
	const id = "é李" + steering + "2J"
	quoted, _ := json.Marshal(id)
	fill := strings.NewReplacer("ID", string(quoted)).Replace
	const log = `"log": {"players": ["a", ID], "first_card": "R5", "deal_size": 2, "dealt": [{"player": "a", "cards": ["R7", "R-Skip"]},
		{"player": ID, "cards": ["R1", "R2"]}], %s}`
	for _, c := range []struct{ command, request string }{
		{"rank --explain", "{" + fmt.Sprintf(log, `"player": "a"`) + "}"},
		{"review", "{" + fmt.Sprintf(log, `"entries": [{"player": "a", "type": "play", "card": "R7"}, {"player": ID, "type": "play", "card": "R1"}]`) + "}"},
		{"solve graph", `{"edges": [{"source": ID, "target": "end"}]}`},
		{"solve tree", `{"root": {"children": [{"name": ID, "value": 1}]}}`},
	} {
		args := append(strings.Fields(c.command), "--request", "-")
		text, asJSON := succeed(t, fill(c.request), args...), succeed(t, fill(c.request), append(args, "--json")...)
		if strings.ContainsAny(text+asJSON, steering) || !strings.Contains(text, "é李") {
			t.Errorf("%s prints %q and %q", c.command, text, asJSON)
		}
		var response any
		if err := json.Unmarshal([]byte(asJSON), &response); err != nil || !strings.Contains(fmt.Sprint(response), id) {
			t.Errorf("%s: the JSON has lost the id: %v in %s", c.command, err, asJSON)
		}
	}
	for _, args := range [][]string{{"rank", "--request", id}, {"rank", "--" + id}, {"simulate", "--players", "thumb,thumb", "--json", "--save", "/dev/null/" + id}} {
		if got := run(t, "", args...); got.code == 0 || strings.ContainsAny(got.stderr, steering) {
			t.Errorf("%q: exit %d, with %q", args, got.code, got.stderr)
		}
	}
}
