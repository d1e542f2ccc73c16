package position

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// validateView refuses what no game could have come to, whatever its rules. What a game can survive is left to Load.
func validateView(v *uno.View) error {
	for _, check := range [...]func(*uno.View) error{
		validateHand, validateTop, validateOpponents, validateDecision, validateSeen, validateHistory,
	} {
		if err := check(v); err != nil {
			return err
		}
	}
	return nil
}

func validateHand(v *uno.View) error {
	if len(v.Hand) == 0 {
		return uno.Invalid("state.hand", "at least one card is required")
	}
	if len(v.Hand) > uno.MaxHandSize {
		return uno.Invalid("state.hand", "%d cards are more than the limit of %d", len(v.Hand), uno.MaxHandSize)
	}
	return CheckCards("state.hand", v.Hand)
}

func validateTop(v *uno.View) error {
	switch {
	case v.Top == uno.Card{}:
		return uno.Invalid("state.top_card", "is required")
	case !v.Top.Valid():
		return badCard("state.top_card", v.Top)
	case v.Color > uno.Purple:
		return uno.Invalid("state.active_color", "unknown value %d", v.Color)
	case v.Color == uno.NoColor && v.Top.Color == uno.NoColor && v.ColorChoice == uno.NoColorChoice:
		return uno.Invalid("state.active_color", "is required when the top card is a wild that carries no colour")
	}
	return nil
}

func validateOpponents(v *uno.View) error {
	const field = "state.opponent_hand_sizes"
	if len(v.Opponents) >= uno.MaxSeats {
		return uno.Invalid(field, "%d opponents are more than the limit of %d", len(v.Opponents), uno.MaxSeats-1)
	}
	for i, size := range v.Opponents {
		if size < 0 || size > uno.MaxHandSize {
			return uno.Invalid(item(field, i), "%d is not between 0 and %d cards", size, uno.MaxHandSize)
		}
	}
	if !slices.ContainsFunc(v.Opponents, func(size int) bool { return size > 0 }) {
		return uno.Invalid(field, "at least one opponent must hold a card")
	}
	for i, seat := range v.Teammates {
		if !atTable(v, seat) {
			return badSeat(item("state.teammate_seats", i), v, seat)
		}
	}
	return nil
}

// validateDecision checks the fields that say what kind of decision is wanted.
func validateDecision(v *uno.View) error {
	drawn := v.Drawn != uno.Card{}
	switch {
	case v.Debt < 0 || v.Debt > uno.MaxHandSize:
		return uno.Invalid("state.pending_draw", "%d is not between 0 and %d cards", v.Debt, uno.MaxHandSize)
	case v.DebtCard != uno.Card{} && !v.DebtCard.Valid():
		return badCard("state.debt_card", v.DebtCard)
	case v.DebtCard != uno.Card{} && !isDrawCard(v.DebtCard):
		return uno.Invalid("state.debt_card", "must be a draw card, not %v", v.DebtCard)
	case !atTable(v, v.SeatToMove):
		return badSeat("state.seat_to_move", v, v.SeatToMove)
	case drawn && !v.Drawn.Valid():
		return badCard("state.drawn_card", v.Drawn)
	case drawn && IndexOf(v.Hand, v.Drawn) < 0:
		return uno.Invalid("state.drawn_card", "%v is not in the hand", v.Drawn)
	case v.PreviousColor > uno.Purple:
		return uno.Invalid("state.previous_color", "unknown value %d", v.PreviousColor)
	case v.ColorChoice > uno.ColorChoiceFlip:
		return uno.Invalid("state.color_choice", "unknown value %d", v.ColorChoice)
	}
	return nil
}

func validateSeen(v *uno.View) error {
	for i, k := range v.Known {
		if !atTable(v, k.Seat) {
			return badSeat(item("state.known_cards", i)+".seat", v, k.Seat)
		}
		if !k.Card.Valid() {
			return badCard(item("state.known_cards", i)+".card", k.Card)
		}
	}
	for i, card := range v.Discards { // only in UNO Flip may one lack its face
		if !card.Valid() && card.Face() != (uno.Card{}) {
			return badCard(item("state.discard_pile", i), card)
		}
	}
	return nil
}

func validateHistory(v *uno.View) error {
	for i := range v.History {
		field := func(name string) string { return item("state.history", i) + "." + name }
		switch e := &v.History[i]; {
		case e.Type == uno.NoEvent || e.Type > uno.EventFine:
			return uno.Invalid(field("type"), "is missing or unknown")
		case !atTable(v, e.Seat):
			return badSeat(field("seat"), v, e.Seat)
		case e.Swapped && !atTable(v, e.Target):
			return badSeat(field("target_seat"), v, e.Target)
		case e.Type == uno.EventPlay && !e.Card.Valid():
			return badCard(field("card"), e.Card)
		case e.Color > uno.Purple:
			return uno.Invalid(field("color"), "unknown value %d", e.Color)
		case e.Count < 0 || e.Count > uno.MaxHandSize:
			return uno.Invalid(field("count"), "%d is not between 0 and %d cards", e.Count, uno.MaxHandSize)
		case len(e.Cards) > 0:
			if err := validateShown(e, field("cards")); err != nil {
				return err
			}
		}
	}
	return nil
}

// validateShown checks the cards of an event that has some.
func validateShown(e *uno.Event, field string) error {
	switch {
	case len(e.Cards) > uno.MaxHandSize || e.Type == uno.EventPenalty && e.Count > 0 && len(e.Cards) > e.Count:
		return uno.Invalid(field, "%d are more than the count of %d", len(e.Cards), cmp.Or(e.Count, uno.MaxHandSize))
	case e.Type == uno.EventPlay:
		if err := e.Card.CheckShown(e.Cards); err != nil {
			return uno.Invalid(field, "%v", err)
		}
	case e.Type != uno.EventPenalty:
		return uno.Invalid(field, "has no meaning in a %v", e.Type)
	}
	return CheckCards(field, e.Cards)
}

// CheckCards refuses a list that has anything but cards.
func CheckCards(field string, cards []uno.Card) error {
	for i, card := range cards {
		if !card.Valid() {
			return badCard(item(field, i), card)
		}
	}
	return nil
}

func badCard(field string, card uno.Card) error {
	if card == (uno.Card{}) {
		return uno.Invalid(field, "a card is required")
	}
	return uno.Invalid(field, "no card has %v and %v", card.Color, card.Rank)
}

func atTable(v *uno.View, seat int) bool { return seat >= 0 && seat <= len(v.Opponents) }

func badSeat(field string, v *uno.View, seat int) error {
	return uno.Invalid(field, "seat %d is not at the table, whose seats are 0 to %d", seat, len(v.Opponents))
}

func item(field string, i int) string { return fmt.Sprintf("%s[%d]", field, i) }

// IndexOf is the first copy of a card in a hand, or -1.
func IndexOf(hand []uno.Card, card uno.Card) int {
	return slices.IndexFunc(hand, func(c uno.Card) bool { return c.Face() == card.Face() })
}
