package wire

import (
	"errors"
	"slices"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/uno"
)

// View reads a request's state field. A nil message is an empty view.
func (r *Reader) View(m *unov1.GameState) (uno.View, error) {
	if err := uno.FirstError(
		Enum("state.active_color", m.GetActiveColor(), unov1.Color_COLOR_PURPLE),
		Enum("state.direction", m.GetDirection(), unov1.Direction_DIRECTION_COUNTERCLOCKWISE),
		Enum("state.previous_color", m.GetPreviousColor(), unov1.Color_COLOR_PURPLE),
		Enum("state.color_choice", m.GetColorChoice(), unov1.ColorChoice_COLOR_CHOICE_FLIP),
	); err != nil {
		return uno.View{}, err
	}
	v := uno.View{
		Color:            uno.Color(m.GetActiveColor()),
		Opponents:        r.counts(m.GetOpponentHandSizes()),
		Counterclockwise: m.GetDirection() == unov1.Direction_DIRECTION_COUNTERCLOCKWISE,
		Debt:             Int(m.GetPendingDraw()),
		PreviousColor:    uno.Color(m.GetPreviousColor()),
		ColorChoice:      uno.ColorChoice(m.GetColorChoice()),
		Teammates:        r.counts(m.GetTeammateSeats()),
		Continuing:       m.GetContinuing(),
		SeatToMove:       Int(m.GetSeatToMove()),
		SwapChoice:       m.GetSwapChoice(),
		MustDraw:         m.GetMustDraw(),
		Dark:             m.GetDark(),
	}
	var errs [9]error
	v.Hand, errs[0] = r.Cards("state.hand", m.GetHand())
	v.Top, errs[1] = r.Card("state.top_card", m.GetTopCard())
	v.Drawn, errs[2] = r.Card("state.drawn_card", m.GetDrawnCard())
	v.Discards, errs[3] = r.Cards("state.discard_pile", m.GetDiscardPile())
	v.History, errs[4] = r.History(m.GetHistory())
	v.Known, errs[5] = r.knownCards(m.GetKnownCards())
	v.DebtCard, errs[6] = r.Card("state.debt_card", m.GetDebtCard())
	v.Backs, errs[7] = r.seatBacks(m.GetBacks())
	v.DeckBack, errs[8] = r.back("state.deck_back", m.GetDeckBack())
	return v, uno.FirstError(errs[:]...)
}

func (r *Reader) seatBacks(list []*unov1.SeatBacks) (hands []uno.HandBacks, err error) {
	for i, m := range list {
		cards, err := r.backs(m.GetCodes())
		if err != nil {
			return nil, Within(item("state.backs", i), err)
		}
		hands = append(hands, uno.HandBacks{Seat: Int(m.GetSeat()), Cards: cards})
	}
	return hands, nil
}

func (r *Reader) counts(list []uint32) []int {
	counts := take(&r.spare.sizes, len(list))
	for i, n := range list {
		counts[i] = Int(n)
	}
	return counts
}

// History does not read the events that are too old to count. Passes keep their places, so that the
// index in an error is the caller's.
func (r *Reader) History(list []*unov1.Event) ([]uno.Event, error) {
	events := take(&r.spare.events, len(list))
	for i, m := range list {
		event := &events[i]
		if i < len(list)-uno.MaxHistory {
			event.Type = uno.EventPass
			continue
		}
		if event.Type = uno.EventType(m.GetType()); m.GetType() == unov1.EventType_EVENT_TYPE_FINE {
			event.Type = uno.EventFine
		} else if !within(m.GetType(), unov1.EventType_EVENT_TYPE_CHALLENGE) {
			return nil, uno.Invalid(item("state.history", i)+".type", "unknown value %d", m.GetType())
		}
		if !within(m.GetColor(), unov1.Color_COLOR_PURPLE) {
			return nil, uno.Invalid(item("state.history", i)+".color", "unknown value %d", m.GetColor())
		}
		if m.GetCard() != nil {
			var err error
			if event.Card, err = r.readCard(m.GetCard()); err != nil {
				return nil, uno.Invalid(item("state.history", i)+".card", "%v", err)
			}
		}
		if len(m.GetCards()) > 0 {
			var err error
			if event.Cards, err = r.Cards("cards", m.GetCards()); err != nil {
				return nil, Within(item("state.history", i), err)
			}
		}
		event.Color, event.Forced = uno.Color(m.GetColor()), m.GetForced()
		event.Seat, event.Count = Int(m.GetSeat()), Int(m.GetCount())
		event.Swapped, event.Target = m != nil && m.TargetSeat != nil, Int(m.GetTargetSeat())
	}
	return events, nil
}

func (r *Reader) knownCards(list []*unov1.KnownCard) ([]uno.KnownCard, error) {
	var known []uno.KnownCard
	for i, m := range list {
		card, err := r.readCard(m.GetCard())
		if err != nil {
			return nil, uno.Invalid(item("state.known_cards", i)+".card", "%v", err)
		}
		known = append(known, uno.KnownCard{Seat: Int(m.GetSeat()), Card: card})
	}
	return known, nil
}

// Moves reads the list of moves at field.
func (r *Reader) Moves(field string, list []*unov1.Move) ([]uno.Move, error) {
	var moves []uno.Move
	for i, m := range list {
		card, err := r.Card("card", m.GetCard())
		if err := uno.FirstError(
			Enum("action", m.GetAction(), unov1.Action_ACTION_CATCH),
			Enum("color", m.GetColor(), unov1.Color_COLOR_PURPLE),
			err,
		); err != nil {
			return nil, Within(item(field, i), err)
		}
		// The colour on an allowed wild is as stale as in the hand that it was copied from.
		moves = append(moves, uno.Move{
			Action: uno.Action(m.GetAction()),
			Card:   card.Face(),
			Color:  uno.Color(m.GetColor()),
			Target: Int(m.GetTargetSeat()),
		})
	}
	return moves, nil
}

// Within puts the path of an enclosing message before the field that err names.
func Within(parent string, err error) error {
	if bad, ok := errors.AsType[*uno.FieldError](err); ok {
		return &uno.FieldError{Field: parent + "." + bad.Field, Reason: bad.Reason}
	}
	return err
}

// StateProto returns a new message.
func StateProto(v *uno.View) *unov1.GameState {
	m := &unov1.GameState{
		Hand:              CardsProto(v.Hand),
		TopCard:           CardProto(v.Top),
		ActiveColor:       unov1.Color(v.Color),
		OpponentHandSizes: mapped(v.Opponents, count),
		PendingDraw:       count(v.Debt),
		DrawnCard:         CardProto(v.Drawn),
		DiscardPile:       slices.DeleteFunc(CardsProto(v.Discards), func(m *unov1.Card) bool { return m == nil }),
		History:           mapped(v.History, EventProto),
		PreviousColor:     unov1.Color(v.PreviousColor),
		ColorChoice:       unov1.ColorChoice(v.ColorChoice),
		TeammateSeats:     mapped(v.Teammates, count),
		DebtCard:          CardProto(v.DebtCard),
		Continuing:        v.Continuing,
		SeatToMove:        count(v.SeatToMove),
		SwapChoice:        v.SwapChoice,
		MustDraw:          v.MustDraw,
		Backs:             BacksProto(v.Backs),
		DeckBack:          Code(v.DeckBack),
		Dark:              v.Dark,
		KnownCards: mapped(v.Known, func(k uno.KnownCard) *unov1.KnownCard {
			return &unov1.KnownCard{Seat: count(k.Seat), Card: CardProto(k.Card)}
		}),
	}
	if v.Counterclockwise {
		m.Direction = unov1.Direction_DIRECTION_COUNTERCLOCKWISE
	}
	return m
}

// EventProto returns a new message.
func EventProto(e uno.Event) *unov1.Event {
	m := &unov1.Event{
		Seat:   count(e.Seat),
		Type:   unov1.EventType(e.Type),
		Card:   CardProto(e.Card),
		Color:  unov1.Color(e.Color),
		Count:  count(e.Count),
		Forced: e.Forced,
		Cards:  CardsProto(e.Cards),
	}
	if e.Type == uno.EventFine {
		m.Type = unov1.EventType_EVENT_TYPE_FINE
	}
	if e.Swapped {
		m.TargetSeat = new(count(e.Target))
	}
	return m
}

// MoveProto returns a new message.
func MoveProto(move uno.Move) *unov1.Move {
	m := &unov1.Move{Action: unov1.Action(move.Action), Card: CardProto(move.Card), Color: unov1.Color(move.Color)}
	if move.Target != 0 {
		m.TargetSeat = new(count(move.Target))
	}
	return m
}

// MoveMessage is a Move, a RankedMove or a PlanStep.
type MoveMessage interface {
	GetAction() unov1.Action
	GetCard() *unov1.Card
	GetColor() unov1.Color
	GetTargetSeat() uint32
}

// ChosenMove reads a move of a response, whose cards have their colour and rank.
func ChosenMove(m MoveMessage) uno.Move {
	return uno.Move{
		Action: uno.Action(m.GetAction()),
		Card:   uno.Card{Color: uno.Color(m.GetCard().GetColor()), Rank: uno.Rank(m.GetCard().GetRank())},
		Color:  uno.Color(m.GetColor()),
		Target: Int(m.GetTargetSeat()),
	}
}
