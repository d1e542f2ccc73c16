package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/jsonread"
	"github.com/unostrat/unostrat/strategy/uno"
)

// stateFlags describe a position.
type stateFlags struct {
	Hand             string   `group:"Position" help:"Your cards, such as R7,G5,Wild." placeholder:"CARDS"`
	Top              string   `group:"Position" help:"The top card." placeholder:"CARD"`
	Opponents        []uint32 `group:"Position" help:"The opponents' hand sizes, clockwise from you; 0 has left." placeholder:"N"`
	Color            string   `group:"Position" help:"The colour named for a wild on top." placeholder:"COLOR"`
	Counterclockwise bool     `group:"Position" help:"The last of the opponents is next."`
	PendingDraw      *uint32  `group:"Position" help:"How many cards you owe." placeholder:"N"`
	MustDraw         *bool    `group:"Position" help:"You cannot answer the debt, as when you have begun to draw it."`
	Drawn            string   `group:"Position" help:"The card of the hand that you have just drawn." placeholder:"CARD"`
	Discards         string   `group:"Position" help:"The cards under the top card, oldest first." placeholder:"CARDS"`
	PreviousColor    string   `group:"Position" help:"The colour under a +4 that can be challenged." placeholder:"COLOR"`
	Known            []string `group:"Position" help:"Cards seen in other hands, such as 2=B8." placeholder:"SEAT=CARD"`
	ColorChoice      string   `group:"Position" help:"Only name a colour for the wild on top: opening, after-play, after-effect, roulette, flip." placeholder:"WHEN"`
	DebtCard         string   `group:"Position" help:"The draw card that last raised a deflected debt." placeholder:"CARD"`
	Continuing       *bool    `group:"Position" help:"You have just laid the top card, and may go on with its run."`
	SeatToMove       *uint32  `group:"Position" help:"Whose turn it is, when you may only jump in." placeholder:"SEAT"`
	SwapChoice       *bool    `group:"Position" help:"Only choose whom to swap with, for the top card that you have just laid."`
	Teammates        []uint32 `group:"Position" help:"The seats whose win is yours." placeholder:"SEAT"`
	Backs            []string `group:"Position" sep:"none" help:"In UNO Flip, the backs that a hand shows, such as 1=Teal-5,Pink-2. Any other card takes its back after an @, as in R5@Teal-5." placeholder:"SEAT=CARDS"`
	DeckBack         string   `group:"Position" help:"The back that the draw pile shows." placeholder:"CARD"`
	Dark             *bool    `group:"Position" help:"The dark side is in play, where no card shows that."`
}

// state returns what the flags make of a request file's state, which may be nil.
func (f *stateFlags) state(m *unov1.GameState) (*unov1.GameState, error) {
	if m == nil {
		if f.Hand == "" || f.Top == "" {
			return nil, errors.New("give a position, as in --hand R7,G5,Wild --top R5 --opponents 7,7,7, or a --request with a state")
		}
		m = &unov1.GameState{}
	}
	if f.Opponents != nil {
		m.OpponentHandSizes = f.Opponents
	}
	if f.Teammates != nil {
		m.TeammateSeats = f.Teammates
	}
	if f.Counterclockwise {
		m.Direction = unov1.Direction_DIRECTION_COUNTERCLOCKWISE
	}
	set(&m.PendingDraw, f.PendingDraw)
	set(&m.Continuing, f.Continuing)
	set(&m.SeatToMove, f.SeatToMove)
	set(&m.SwapChoice, f.SwapChoice)
	set(&m.MustDraw, f.MustDraw)
	for _, known := range f.Known {
		seat, code, ok := cutSeat(known)
		if !ok {
			return nil, fmt.Errorf("--known: want SEAT=CARD, got %q", known)
		}
		m.KnownCards = append(m.KnownCards, &unov1.KnownCard{Seat: seat, Card: spelled(code)})
	}
	set(&m.Dark, f.Dark)
	m.DeckBack = cmp.Or(f.DeckBack, m.GetDeckBack())
	return m, cmp.Or(
		setBacks(m, f.Backs),
		setParsed(&m.Hand, "--hand", f.Hand, parseCards),
		setParsed(&m.TopCard, "--top", f.Top, parseCard),
		setParsed(&m.ActiveColor, "--color", f.Color, parseColor),
		setParsed(&m.DrawnCard, "--drawn", f.Drawn, parseCard),
		setParsed(&m.DebtCard, "--debt-card", f.DebtCard, parseCard),
		setParsed(&m.DiscardPile, "--discards", f.Discards, parseCards),
		setParsed(&m.PreviousColor, "--previous-color", f.PreviousColor, parseColor),
		setEnum(&m.ColorChoice, "--color-choice", f.ColorChoice),
	)
}

// cutSeat reads the seat before the first = of a text.
func cutSeat(text string) (seat uint32, rest string, ok bool) {
	number, rest, found := strings.Cut(text, "=")
	n, err := strconv.ParseUint(strings.TrimSpace(number), 10, 32)
	return uint32(n), rest, found && err == nil
}

// setBacks reads each of list like "1=Teal-5,Pink-2".
func setBacks(m *unov1.GameState, list []string) error {
	for _, text := range list {
		seat, codes, ok := cutSeat(text)
		if !ok {
			return fmt.Errorf("--backs: want SEAT=CARDS, got %q", text)
		}
		hand := &unov1.SeatBacks{Seat: seat}
		for _, piece := range uno.SplitCards(codes) {
			hand.Codes = append(hand.Codes, piece.Text)
		}
		m.Backs = append(m.Backs, hand)
	}
	return nil
}

// spelled keeps the spelling of a card, which the rules settle and the service may have to warn of. Its back follows an @.
func spelled(text string) *unov1.Card {
	code, back, _ := strings.Cut(text, "@")
	return &unov1.Card{Code: code, Back: back}
}

// checkSpelling refuses what is no card of any deck.
func checkSpelling(piece uno.Spelled) error {
	if _, err := (uno.Deck{Flip: true}).ParseCard(piece.Text); err == nil || strings.Contains(piece.Text, "@") {
		return nil
	}
	return piece.Err
}

func parseCard(text string) (*unov1.Card, error) {
	_, err := uno.ParseCard(text)
	return spelled(text), checkSpelling(uno.Spelled{Text: text, Err: err})
}

func parseCards(text string) (cards []*unov1.Card, err error) {
	var list strings.Builder
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(text, ",", " , "), func(r rune) bool { return r == ' ' }) {
		if strings.Contains(word, "@") { // it stands alone
			word = "," + word + ","
		}
		list.WriteString(word + " ")
	}
	for _, piece := range uno.SplitCards(list.String()) {
		if err := checkSpelling(piece); err != nil {
			return nil, err
		}
		cards = append(cards, spelled(piece.Text))
	}
	return cards, nil
}

func parseColor(text string) (unov1.Color, error) {
	color, err := uno.ParseColor(text)
	return unov1.Color(color), err
}

// set copies a flag that was given.
func set[T any](field, flag *T) {
	if flag != nil {
		*field = *flag
	}
}

// setParsed reads a flag that was given.
func setParsed[T any](field *T, flag, text string, parse func(string) (T, error)) (err error) {
	if text == "" {
		return nil
	}
	if *field, err = parse(text); err != nil {
		return fmt.Errorf("%s: %w", flag, err)
	}
	return nil
}

// setEnum reads a flag that names a value of an enum of the API, as "same-card" does STACKING_SAME_CARD.
func setEnum[E interface {
	~int32
	protoreflect.Enum
}](field *E, flag, text string) error {
	return setParsed(field, flag, text, func(text string) (E, error) {
		number, err := jsonread.EnumNamed((*field).Descriptor(), text)
		return E(number), err
	})
}
