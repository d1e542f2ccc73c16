package wording

import "github.com/unostrat/unostrat/strategy/uno"

// Remark looks back on a move that was made: on the best as the game's best find, or on the one that
// the factors compare with it as the costliest mistake.
func (w Writer) Remark(factors []uno.Factor, ofBest bool) string {
	best, other := compared(factors)
	if ofBest {
		return w.Book.Sentence("remark.find", words{Deed: w.deed(best), Reason: w.reason(factors)})
	}
	return w.Book.Sentence("remark.mistake", words{Deed: w.deed(other), Advice: w.advice(best), Reason: w.reason(factors)})
}

// deed is a move as a noun.
func (w Writer) deed(m uno.Move) string {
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
