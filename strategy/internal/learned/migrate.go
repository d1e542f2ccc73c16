package learned

import (
	"fmt"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/modelfile"
)

// The groups of inputs in the files of version 1, and those that version 2 has after them.
const (
	inputs1 = "phase:56 table:21 rule:20 size:31 race:338 wilds:63 wildRace:28 path:40 spread:45 danger:7 top:32 unseenWild:25 deck:12 " +
		"outs:39 debt:18 answer:8 bluff:16 guilt:16 points:40 links:36 held:112 actions:108 share:64 lacks:64 expected:32 mark:28" +
		" image:32 nextSize:62 stuck:192 noWild:48 habits:16 otherSize:66 otherStuck:72 threat:45 threatLack:64 crowd:48 team:24 " +
		"run:36 arsenal:14 reach:36 richness:16 hoard:32"
	inputs2 = "manner:4 partyRule:16 largeTable:8 wildShare:8 drawShare:8 cover:64 luck:32 turned:25 known:48 theirWilds:8 seatLacks:64" +
		" seatWild:48 seatPair:216 room:20 groups:48 twin:6 shields:16 movers:27 given:36 taken:18 waited:2 heavy:10"
)

// migrate returns the header that a model or a checkpoint would have today. The network is stored
// alike in every version. Versions 1 and 2 do not name their kind, so it is the one expected.
func migrate(f *modelfile.File, kind Kind) (string, error) {
	switch {
	case f.Version > 2:
		return f.Header, nil
	case kind != kind.Classic():
		return "", errOtherKind("classic")
	case f.Version == 1, f.Header == "inputs=2102 width=128 narrow=32 heads=2 layout=8926a488":
		return kind.String() + " width=128 narrow=32 heads=2 " + inputs1, nil
	case f.Header == "inputs=2834 width=256 narrow=32 heads=4 layout=4a719d05":
		return kind.String() + " width=256 narrow=32 heads=4 " + inputs1 + " " + inputs2, nil
	}
	return "", fmt.Errorf("its network (%.80q) does not fit into this build's", f.Header)
}

// StoredEvidence is the part of e that a file of this layout has.
func (l *Layout) StoredEvidence(e *belief.Evidence) []any {
	if l.OnlyExperts {
		return []any{&e.Signs[belief.Tiers-1]}
	}
	return []any{&e.Signs, e.Clues[:l.Clues], e.Traits[:l.Traits]}
}

// CompleteEvidence makes the rest of e, once that part is read.
func (l *Layout) CompleteEvidence(e *belief.Evidence) {
	if l.OnlyExperts {
		*e = belief.EvidenceOfExperts(&e.Signs[belief.Tiers-1])
	}
	for clue := l.Clues; clue < len(e.Clues); clue++ {
		e.Clues[clue] = 1
	}
	for clue := l.Traits; clue < len(e.Traits); clue++ {
		e.Traits[clue] = belief.NoLeanings
	}
}
