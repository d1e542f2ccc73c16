package wording

import "github.com/unostrat/unostrat/strategy/uno"

// Remark looks back on a move that was made: on the best as the game's best find, or on the one that
// the factors compare with it as the costliest mistake.
func (w Writer) Remark(factors []uno.Factor, ofBest bool) string {
	best, other := compared(factors)
	if ofBest {
		return w.Book.Sentence("remark.find", words{Deed: w.Deed(best), Reason: w.reason(factors)})
	}
	return w.Book.Sentence("remark.mistake", words{Deed: w.Deed(other), Advice: w.advice(best), Reason: w.reason(factors)})
}

// Deed is a move as a noun.
func (w Writer) Deed(m uno.Move) string {
	var said words
	id := w.verb(m)
	if m.Action == uno.Play {
		id, said.Card = "play", w.Book.Card(m.Card)
	}
	if m.Card.NamesColor() || m.Action == uno.NameColor {
		said.Color = w.Book.Color(m.Color)
	}
	switch {
	case m.Target != 0:
		id, said.With = "swap", w.player("with", m.Target)
	case id == "draw_on":
		id = "draw"
	case m.Card.NamesColor():
		id = "wild"
	}
	return w.Book.Say("deed."+id, said)
}

// AsGood is the hint for a move that is not the first, but is worth as much.
func (w Writer) AsGood(factors []uno.Factor) string {
	if mainReason(factors).Kind == uno.FactorGoesOut {
		return w.Book.Sentence("hint.as_good", words{Reason: w.reason(factors)})
	}
	return w.Book.Sentence("hint.no_matter", words{})
}
