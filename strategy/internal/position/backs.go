package position

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// checkSides refuses a view of UNO Flip that has a face or a colour on the wrong side, and any other that speaks of sides.
func checkSides(v *uno.View, deck *uno.Deck) error {
	if !deck.Flip {
		return checkOneSided(v, deck)
	}
	side := v.Side()
	check := func(field string, cards ...uno.Card) error {
		for i, card := range cards {
			if err := card.CheckSide(side); err != nil {
				return uno.Invalid(item(field, i), "%v", err)
			}
		}
		return nil
	}
	err := uno.FirstError(check("state.hand", v.Hand...), at("state.top_card", v.Top.CheckSide(side)), check("state.discard_pile", v.Discards...),
		at("state.drawn_card", v.Drawn.CheckSide(side)), at("state.debt_card", v.DebtCard.CheckSide(side)), at("state.deck_back", v.DeckBack.CheckBack(side.Other())))
	if err == nil && v.PreviousColor != v.PreviousColor.OnlyOn(side) {
		return uno.Invalid("state.previous_color", "%v is not of the %v side, which is in play", v.PreviousColor, side)
	}
	for i := 0; i < len(v.Known) && err == nil; i++ {
		if bad := v.Known[i].Card.CheckSide(side); bad != nil {
			err = at(item("state.known_cards", i)+".card", bad)
		}
	}
	for i := 0; i < len(v.Backs) && err == nil; i++ {
		err = checkBacks(v, i, side.Other())
	}
	return err
}

func checkBacks(v *uno.View, i int, side uno.Side) error {
	if seat := v.Backs[i].Seat; !atTable(v, seat) {
		return badSeat(item("state.backs", i)+".seat", v, seat)
	} else if slices.ContainsFunc(v.Backs[:i], func(b uno.HandBacks) bool { return b.Seat == seat }) {
		return uno.Invalid(item("state.backs", i)+".seat", "seat %d has its backs already", seat)
	}
	for k, back := range v.Backs[i].Cards {
		if !back.Valid() {
			return badCard(item(item("state.backs", i)+".codes", k), back)
		} else if err := back.CheckBack(side); err != nil {
			return at(item(item("state.backs", i)+".codes", k), err)
		}
	}
	return nil
}

func checkOneSided(v *uno.View, deck *uno.Deck) error {
	switch {
	case v.Color > uno.Blue:
		return at("state.active_color", deck.CheckColor(v.Color))
	case v.PreviousColor > uno.Blue:
		return at("state.previous_color", deck.CheckColor(v.PreviousColor))
	case len(v.Backs) > 0:
		return at("state.backs", deck.CheckTwoSided())
	case v.DeckBack != uno.Card{}:
		return at("state.deck_back", deck.CheckTwoSided())
	case v.Dark:
		return at("state.dark", deck.CheckTwoSided())
	case v.ColorChoice == uno.ColorChoiceFlip:
		return at("state.color_choice", deck.CheckTwoSided())
	}
	return nil
}

// at makes an error, which may be nil, that of a field.
func at(field string, err error) error {
	if err == nil {
		return nil
	}
	return uno.Invalid(field, "%v", err)
}

// loadBacks packs all that a view of UNO Flip shows of either face of a card.
func (p *Position) loadBacks(v *uno.View) {
	b, side := &p.told, p.Turn.Side
	b.Reset(len(p.Sizes))
	if v.Dark && side != uno.Dark {
		p.Warn(uno.WarnOverruled, "state.dark", "is set, but the cards or the colour show the light side, which counts")
	}
	p.loadOwnBacks(v)
	for i, told := range v.Backs {
		if seat := int(p.packedSeats[told.Seat]); seat != 0 && seat != departed {
			p.loadHandBacks(seat, told.Cards, i)
		}
	}
	for _, k := range v.Known {
		if seat := int(p.packedSeats[k.Seat]); seat != 0 && seat != departed {
			p.placeKnown(seat, engine.PackPair(k.Card, side))
		}
	}
	for seat := 1; seat < len(b.Hands) && p.Witness == nil; seat++ { // a state gives them in any order
		slices.SortFunc(b.Hands[seat], func(x, y engine.Pair) int {
			return cmp.Or(cmp.Compare(bit(x[side] == engine.NoCard), bit(y[side] == engine.NoCard)), x.Compare(y))
		})
	}

	// Without a pile, the top card of a state lies alone only if its back is given: most that lack one have just left it out.
	if len(v.Discards) == 0 && p.Witness == nil && v.Top.Back == (uno.Back{}) {
		b.Discards = append(b.Discards, engine.NoPair)
	}
	for i, card := range v.Discards {
		if i == 0 || i >= len(v.Discards)-maxDiscards {
			b.Discards = append(b.Discards, engine.PackPair(card, side))
		}
	}
	b.Discards = append(b.Discards, engine.PackPair(v.Top, side))
	b.Deck[side.Other()] = engine.PackCard(v.DeckBack)
	// A view without any back says nothing of whether the game shows them.
	if p.boundInsight(); p.insight.Backs {
		p.Turn.Rules.HiddenBacks = len(v.Backs) == 0 && !v.DeckBack.Valid()
	}
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// loadOwnBacks puts the cards in an order of their own, with the one that was just drawn last.
func (p *Position) loadOwnBacks(v *uno.View) {
	hand := &p.told.Hands[0]
	for _, card := range v.Hand {
		*hand = append(*hand, engine.PackPair(card, p.Turn.Side))
	}
	last := len(*hand)
	if drawn := p.HandIndex(v, v.Drawn); drawn >= 0 && p.Turn.Drawn != engine.NoCard {
		last--
		(*hand)[drawn], (*hand)[last] = (*hand)[last], (*hand)[drawn]
		if v.Drawn.Back != (uno.Back{}) {
			(*hand)[last] = engine.PackPair(v.Drawn, p.Turn.Side)
		}
	}
	slices.SortFunc((*hand)[:last], engine.Pair.Compare)
}

func (p *Position) loadHandBacks(seat int, backs []uno.Card, index int) {
	if size := p.Sizes[seat]; len(backs) > size {
		p.Warn(uno.WarnCutToLimit, item("state.backs", index), "has %d backs for %d cards, so none of them counts", len(backs), size)
		return
	}
	for _, back := range backs {
		p.told.Hands[seat] = append(p.told.Hands[seat], engine.PackPair(back, p.Turn.Side.Other()))
	}
}

// placeKnown gives a known face to the card that shows its back, or may by the pairing. Otherwise it is a card whose back was not told.
func (p *Position) placeKnown(seat int, known engine.Pair) {
	hand, side := p.told.Hands[seat], p.Turn.Side
	i := slices.IndexFunc(hand, func(pair engine.Pair) bool {
		shown := pair[side] == engine.NoCard
		pair[side] = known[side]
		return shown && (pair == known || !known.Whole() && pair.Boxed())
	})
	if i >= 0 {
		hand[i][side] = known[side]
	} else if len(hand) < p.Sizes[seat] {
		p.told.Hands[seat] = slices.Insert(hand, 0, known)
	}
}

// boundInsight settles what the view bears out. The pairing counts only while no card contradicts it.
func (p *Position) boundInsight() {
	p.insight = belief.Insight{Backs: len(p.Known) > 0, Pairs: true}
	for pair := range p.told.All {
		if p.insight.Backs = p.insight.Backs || pair[p.Turn.Side.Other()] != engine.NoCard; p.insight.Pairs && !pair.Boxed() {
			p.insight.Pairs = false
			p.Warn(uno.WarnDeckTooSmall, "rules.preset", "the boxed game has no card with both %v and %v, so only the faces that were seen count, and no pairing",
				pair[uno.Light].On(uno.Light), pair[uno.Dark].On(uno.Dark))
		}
	}
}

// Perceive gives the asker as much of an insight as the view bears out. It comes after Recall, and does nothing in another
// game than UNO Flip.
func (p *Position) Perceive(insight belief.Insight) {
	if p.Turn.Rules.Deck.Flip {
		p.backs.CopyFrom(&p.told)
		p.backs.Deck = p.told.Deck
		p.Sight.Read(&p.backs, belief.Insight{Backs: insight.Backs && p.insight.Backs, Pairs: insight.Pairs && p.insight.Pairs})
	}
}

// HandIndex is the place in a view's hand of the copy of a card that is best laid, or -1. That is the first, except in UNO
// Flip: there it is the one that was just drawn, or else the one whose back is worth least.
func (p *Position) HandIndex(v *uno.View, card uno.Card) int {
	face, side := engine.PackCard(card), p.Turn.Side
	if !p.Turn.Rules.Deck.Flip || face == engine.NoCard {
		return IndexOf(v.Hand, card)
	}
	if face != p.Turn.Drawn {
		return p.Turn.Spare(face, len(v.Hand), func(i int) engine.Pair { return engine.PackPair(v.Hand[i], side) })
	}
	for _, back := range [...]uno.Back{v.Drawn.Back, {}} {
		if i := slices.IndexFunc(v.Hand, func(c uno.Card) bool { return c.Face() == card.Face() && c.Back == back }); i >= 0 {
			return i
		}
	}
	return IndexOf(v.Hand, card)
}
