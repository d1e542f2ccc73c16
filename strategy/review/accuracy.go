package review

// tally is what a player's accuracy is made of. It goes by the grades, so that the two never disagree.
type tally struct{ credit, debit float64 }

// debits grow as the bounds of the grades do.
var debits = [Blunder + 1]float64{Inaccuracy: 1, Mistake: 3, Blunder: 6}

// add takes in a decision, by its grade and by what the worst move would have lost.
func (t *tally) add(grade Grade, stake float64) {
	const easy = 0.25 // the credit where nothing could go wrong
	switch {
	case grade >= Inaccuracy:
		t.debit += debits[grade]
	case gradeOf(stake) >= Inaccuracy:
		t.credit++
	default:
		t.credit += easy
	}
}

// accuracy starts everybody with a credit of 1, so that one slip in a short game does not cost the whole score.
func (t *tally) accuracy() float64 { return (1 + t.credit) / (1 + t.credit + t.debit) }
