package track

import (
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// doubts are the warnings of a reading.
type doubts struct {
	warnings []uno.Warning
	// mismatches are where the entries did not add up: the first few, and how many there were. So many came before
	// the play of the top card, or of the first card of its debt.
	mismatches      []uno.Warning
	mismatched, old int
	// shaky is for how many more such plays the entries cannot vouch for the turn, since something has not added up.
	shaky int
}

const maxMismatches = 10

// turnPage comes before a play on no debt.
func (d *doubts) turnPage() { d.old, d.shaky = d.mismatched, max(d.shaky-1, 0) }

// suspect is for what is odd, with or without a warning. An entry may have come a few plays too soon.
func (d *doubts) suspect() { d.shaky = 3 }

func (d *doubts) doubted() bool { return d.shaky > 0 }

// doubt is for what does not add up. A known card counts as certain, so entries that are evidence only can vouch
// for none from before that.
func (t *Table) doubt(format string, args ...any) {
	if t.suspect(); t.evidence {
		t.forgetOthersCards()
	}
	if !t.tail {
		t.differ("", format, args...)
	}
}

// object is doubt for what a strict reading refuses. field is one of the entry's, or empty.
func (t *Table) object(field, format string, args ...any) {
	switch {
	case !t.strict:
		t.doubt(format, args...)
	case t.objection != nil:
	case field == "":
		t.objection = fmt.Errorf(format, args...)
	default:
		t.objection = uno.Invalid(field, format, args...)
	}
}

// differ notes a mismatch at a field, or if that is empty at the entry that is being read.
func (t *Table) differ(field, format string, args ...any) {
	if t.mismatched++; len(t.mismatches) == maxMismatches || t.evidence && len(t.mismatches) > 0 {
		return
	}
	code := uno.WarnOverruled
	if field == "" {
		code, field = uno.WarnMismatch, t.field()
	}
	t.mismatches = append(t.mismatches, uno.Warn(code, field, format, args...))
}

func (t *Table) field() string {
	switch {
	case t.stated:
		return "state.history"
	case t.current == nil:
		return "log"
	default:
		return EntryField(t.at)
	}
}

// Warn adds a warning about the entry that is being read.
func (t *Table) Warn(format string, args ...any) { t.differ("", format, args...) }

func (t *Table) warn(code uno.WarningCode, field, format string, args ...any) {
	t.warnings = append(t.warnings, uno.Warn(code, field, format, args...))
}

// WarnOfWinner is for a ranking after the log's end. playsOn says that the players play for the next places.
func (t *Table) WarnOfWinner(asker int, playsOn bool) {
	if t.winner != nobody && !t.walkover && (!playsOn || t.Allied(asker, t.winner)) {
		t.warn(uno.WarnLegWon, EntryField(t.wonAt), "%q has won the leg here; ranking as if the others played on, which is what OBJECTIVE_PLACE is for", t.players[t.winner].id)
	}
}

// Warnings name what was odd in the log, and what was assumed. A mismatch is current if the legal moves rest on the
// entries, and it is among the latest. Those that something else has settled make one warning together.
func (t *Table) Warnings() []uno.Warning {
	list, more := slices.Clone(t.mismatches), t.mismatched-len(t.mismatches)
	switch {
	case more > 0 && t.evidence:
		list[0].Text += fmt.Sprintf(" (and %d more such)", more)
	case more > 0:
		list = append(list, uno.Warn(uno.WarnMismatch, "log", "and %d more such", more))
	}
	for i := range list {
		list[i].Current = t.strict && list[i].Code == uno.WarnMismatch && (i >= t.old || i == maxMismatches && t.mismatched > t.old)
	}
	return append(list, t.warnings...)
}
