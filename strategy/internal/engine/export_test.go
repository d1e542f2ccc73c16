package engine

// Undrawn lists the cards that can be drawn before a refill.
func (d *Deck) Undrawn() (cards []Card) {
	for i, card := range d.Cards {
		if card != NoCard && (i >= d.taken || d.Order == PerSeat) {
			cards = append(cards, card)
		}
	}
	return cards
}
