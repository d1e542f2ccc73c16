package position

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// maxAllowed bounds a caller's list of moves, copies included.
const maxAllowed = 4 * uno.MaxHandSize

// Allow appends the caller's own legal moves, each once, in an order that is not the caller's.
func (p *Position) Allow(moves []engine.Move, v *uno.View, allowed []uno.Move) ([]engine.Move, error) {
	if len(allowed) > maxAllowed {
		return nil, uno.Invalid("allowed_moves", "%d moves are more than the limit of %d", len(allowed), maxAllowed)
	}
	for i, told := range allowed {
		if err := p.checkAllowed(v, i, told); err != nil {
			return nil, err
		}
		m := p.Turn.Plain(told.Action)
		if told.Action == uno.Play {
			m.Card = engine.PackCard(told.Card)
		}
		switch m.Target = p.packedSeats[told.Target]; {
		case told.Action == uno.Swap && m.Target == 0:
			moves = p.Turn.AppendTargets(moves, m)
		case told.Action != uno.NameColor && !m.Card.NamesColor() && (!m.Card.IsWild() || told.Color == uno.NoColor):
			if told.Action == uno.Play {
				m.Color = m.Card.Leaves(0)
			}
			moves = append(moves, m)
		case told.Color != uno.NoColor:
			m.Color = engine.PackColor(told.Color)
			moves = append(moves, m)
		default: // a colour on the card itself is stale, as in the hand
			for m.Color = range engine.Color(engine.Colors) {
				moves = append(moves, m)
			}
		}
	}
	slices.SortFunc(moves, func(a, b engine.Move) int { return cmp.Compare(a.Key(), b.Key()) })
	return slices.Compact(moves), nil
}

func (p *Position) checkAllowed(v *uno.View, i int, m uno.Move) error {
	field := func(name string) string { return item("allowed_moves", i) + "." + name }
	plays := m.Action == uno.Play
	switch {
	case m.Action == uno.NoAction || m.Action > uno.Swap:
		return uno.Invalid(field("action"), "is missing, or not one that can be ranked")
	case m.Action != uno.NameColor && v.ColorChoice != uno.NoColorChoice:
		return uno.Invalid(field("action"), "state.color_choice wants only a colour, not a %v", m.Action)
	case m.Color > uno.Purple:
		return uno.Invalid(field("color"), "unknown value %d", m.Color)
	case m.Color != m.Color.OnlyOn(p.Turn.Side):
		return uno.Invalid(field("color"), "%v is not a colour of the cards in play", m.Color)
	case !plays && m.Card != uno.Card{}:
		return uno.Invalid(field("card"), "only a play has a card, not a %v", m.Action)
	case !plays && m.Action != uno.Swap && m.Target != 0:
		return uno.Invalid(field("target_seat"), "only a play or a swap has a target, not a %v", m.Action)
	case !atTable(v, m.Target):
		return badSeat(field("target_seat"), v, m.Target)
	case p.packedSeats[m.Target] == departed:
		return uno.Invalid(field("target_seat"), "seat %d has left the game", m.Target)
	case !plays:
		return nil
	case !m.Card.Valid():
		return badCard(field("card"), m.Card)
	case IndexOf(v.Hand, m.Card) < 0:
		return uno.Invalid(field("card"), "%v is not in the hand", m.Card)
	case !m.Card.IsWild() && m.Color != uno.NoColor && m.Color != m.Card.Color:
		return uno.Invalid(field("color"), "%v contradicts the card %v", m.Color, m.Card)
	}
	return nil
}
