// Package position checks what a caller says of a game, and packs it for the evaluators.
package position

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Position is a view in packed form. The players who have left are taken out, so its seats are not
// the caller's. Once it is loaded and has recalled its history, nobody changes it.
type Position struct {
	Turn     engine.Turn
	Hand     engine.Hand
	Sizes    []int // of every seat, the asker's too
	Discards []engine.Card
	Known    []belief.Known
	Memory   belief.Memory
	Sight    belief.Sight // of all the above
	Warnings []uno.Warning
	// CallerSeats has the caller's number for each packed seat.
	CallerSeats []int
	// Witness, if it is set before a view is loaded, takes the place of the view's history.
	Witness *Witness

	packedSeats [uno.MaxSeats]uint8 // by the caller's seat; departed for one who left
	past        past
	deck        *engine.Makeup
	// told is all that the view shows of the faces of UNO Flip, and backs what the asker makes of it.
	told, backs belief.Backs
	// insight is the most that the view bears out.
	insight belief.Insight
}

// departed is the packed seat of a player who has left.
const departed = 255

// How many of the discards, and of the known cards, count.
const (
	maxDiscards = uno.MaxHistory
	maxKnown    = uno.MaxHandSize
)

// Load validates a view and packs it into p's own storage.
func (p *Position) Load(v *uno.View, rules uno.Rules) error {
	if err := uno.FirstError(validateView(v), rules.Validate()); err != nil {
		return err
	}
	// A log has been held to the deck entry by entry, as far as it is to be.
	if err := uno.FirstError(checkInDeck(v, &rules.Deck, rules.Deck.Refused(), p.Witness == nil), checkSides(v, &rules.Deck), checkPossible(v, &rules, p.Witness != nil)); err != nil {
		return err
	}
	p.pack(v, rules)
	return nil
}

// LoadAnyway is Load for a caller with rules of its own: it takes a view that these rules cannot lead to.
func (p *Position) LoadAnyway(v *uno.View, rules uno.Rules) error {
	if err := uno.FirstError(validateView(v), rules.Validate()); err != nil {
		return err
	}
	if err := uno.FirstError(checkInDeck(v, &rules.Deck, rules.Deck.Foreign(), p.Witness == nil), checkSides(v, &rules.Deck)); err != nil {
		return err
	}
	if checkKnockout(v, &rules) != nil {
		rules.KnockoutAt = 0
	}
	p.pack(v, rules)
	return nil
}

func (p *Position) pack(v *uno.View, rules uno.Rules) {
	p.Warnings = nil
	p.Hand = engine.PackHand(v.Hand)
	p.loadSeats(v)
	p.loadTurn(v, rules)
	if p.Turn.Rivals(p.Sight.Team) == 0 {
		p.Warn(uno.WarnLegWon, "state", "the leg is already won, since no opponent of the asker's team holds a card")
	}
	p.loadSeen(v)
	if p.deck = p.deck.For(rules.Deck).On(p.Turn.Side); p.Witness != nil {
		p.forgetSurplus(1 + len(v.Opponents))
	}
	seen := p.fitDecks()
	p.loadHistory(v, &seen)
	p.loadRaiser(v)
	if p.accuse(); rules.Deck.Flip {
		p.loadBacks(v)
	}
}

// Warn notes what was wrong with the request, and what is assumed instead.
func (p *Position) Warn(code uno.WarningCode, field, format string, args ...any) {
	p.Warnings = append(p.Warnings, uno.Warn(code, field, format, args...))
}

func (p *Position) loadSeats(v *uno.View) {
	p.Sizes, p.CallerSeats = append(p.Sizes[:0], len(v.Hand)), append(p.CallerSeats[:0], 0)
	for i, size := range v.Opponents {
		p.packedSeats[i+1] = departed
		if size > 0 {
			p.packedSeats[i+1] = uint8(len(p.Sizes))
			p.Sizes, p.CallerSeats = append(p.Sizes, size), append(p.CallerSeats, i+1)
		}
	}
	p.Sight = belief.Sight{Turn: &p.Turn, Hand: &p.Hand, Memory: &p.Memory, Team: 1}
	for _, seat := range v.Teammates {
		if packed := p.packedSeats[seat]; packed != departed {
			p.Sight.Team |= 1 << packed
		}
	}
}

func (p *Position) loadTurn(v *uno.View, rules uno.Rules) {
	p.Turn = engine.Turn{
		Rules: rules, Seats: len(p.Sizes), Step: 1, Debt: v.Debt, Top: engine.PackCard(v.Top),
		Color: engine.PackColor(v.Color), Drawn: engine.NoCard, Previous: engine.PackColor(v.PreviousColor), Choice: v.ColorChoice,
	}
	if v.Counterclockwise {
		p.Turn.Step = -1
	}
	if rules.Deck.Flip {
		if p.Turn.Side, p.Turn.CameUp = v.Side(), v.ColorChoice == uno.ColorChoiceFlip; p.Turn.DrawsToColor() {
			p.Turn.Debt = min(v.Debt, 1) // any count says the same
		}
	}
	switch {
	case v.ColorChoice != uno.NoColorChoice:
		p.Turn.Color, p.Turn.Previous = engine.NoColor, engine.NoColor
	case v.Color == uno.NoColor:
		p.Turn.Color = engine.PackColor(v.Top.Color)
	case v.Top.IsWild() && v.Top.Color != uno.NoColor && v.Top.Color != v.Color:
		p.Warn(uno.WarnOverruled, "state.top_card", "the wild carries %v, but active_color is %v, which counts", v.Top.Color, v.Color)
	}
	switch {
	case v.ColorChoice == uno.ColorChoiceAfterEffect:
		p.Turn.Due = p.firstPlaying(v, v.SeatToMove)
	case v.ColorChoice != uno.NoColorChoice:
	case v.Debt > 0 && (v.MustDraw || engine.Roulettes.Has(p.Turn.Top)):
		p.Turn.Stage, p.Turn.Previous = engine.Paying, engine.NoColor
	case v.SwapChoice:
		p.Turn.Stage = engine.Swapping
	case v.SeatToMove != 0:
		p.Turn.Stage, p.Turn.Due = engine.Jumping, p.firstPlaying(v, v.SeatToMove)
	case v.Continuing:
		p.Turn.Stage = engine.Running
	case v.Drawn != uno.Card{}:
		p.Turn.SetDrawn(engine.PackCard(v.Drawn), &p.Hand)
	}
}

// firstPlaying is the packed seat of one of the caller's, or of the next whose player has not left.
func (p *Position) firstPlaying(v *uno.View, seat int) uint8 {
	for seats := len(v.Opponents) + 1; p.packedSeats[seat] == departed; {
		seat = (seat + p.Turn.Step + seats) % seats
	}
	return p.packedSeats[seat]
}

func (p *Position) loadSeen(v *uno.View) {
	discards := v.Discards
	if len(discards) > maxDiscards {
		p.Warn(uno.WarnCutToLimit, "state.discard_pile", "only the latest %d of its %d cards count", maxDiscards, len(discards))
		discards = discards[len(discards)-maxDiscards:]
	}
	p.packDiscards(discards)

	p.Known = p.Known[:0]
	if len(v.Known) == 0 {
		return
	}
	var counts [uno.MaxSeats]int
	dropped := 0
	for _, k := range v.Known {
		switch seat := int(p.packedSeats[k.Seat]); {
		case seat == 0: // the hand itself says as much
		case seat == departed || counts[seat] == p.Sizes[seat] || len(p.Known) == maxKnown:
			dropped++
		default:
			counts[seat]++
			p.Known = append(p.Known, belief.Known{Seat: seat, Card: engine.PackCard(k.Card)})
		}
	}
	if dropped > 0 {
		p.Warn(uno.WarnCutToLimit, "state.known_cards", "left out %d, more than their seats hold or than the limit of %d", dropped, maxKnown)
	}
}

func (p *Position) packDiscards(cards []uno.Card) {
	p.Discards = p.Discards[:0]
	for _, card := range cards {
		if card.Rank != uno.NoRank {
			p.Discards = append(p.Discards, engine.PackCard(card))
		}
	}
}

// Hash is the same for every order of the hand.
func (p *Position) Hash() uint64 {
	t := &p.Turn
	h := engine.Mix(t.Top.Key() | uint64(t.Color)<<8 | t.Drawn.Key()<<16 | uint64(t.Step+1)<<24 | uint64(t.Debt)<<32)
	for card := range p.Hand.Set().All {
		h = engine.Mix(h + uint64(p.Hand.Count(card))<<8 + card.Key())
	}
	for _, size := range p.Sizes {
		h = engine.Mix(h + uint64(size))
	}
	for _, card := range p.Discards {
		h = h*131 + card.Key()
	}
	return engine.Mix(h + uint64(min(p.past.events, uno.MaxHistory)))
}
