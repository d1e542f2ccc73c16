package main

import (
	"regexp"
	"time"
)

// fuzz runs the server's fuzz target, which wants a legal ranking or a clear refusal for any bytes.
func fuzz(l *lab, span time.Duration) (verdict, error) {
	out, err := l.goCommand("test", "-run=^$", "-fuzz=^FuzzRankMoves$", "-fuzztime="+span.String(), "-fuzzminimizetime=50x", module+"/server")
	if err != nil {
		return verdict{}, err
	}
	counts := regexp.MustCompile(`execs: (\d+)`).FindAllStringSubmatch(out, -1)
	if len(counts) == 0 {
		return judge(false, "nothing was fuzzed:\n%s", out)
	}
	return judge(true, "%s inputs in %v", counts[len(counts)-1][1], span)
}
