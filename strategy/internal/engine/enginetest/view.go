package enginetest

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// View writes what the mover sees into v, reusing its storage. The history is the table's Log.
func View(t *engine.Table, v *uno.View) {
	BareView(t, v)
	for _, card := range t.Deck.Discards {
		v.Discards = append(v.Discards, card.Unpack())
	}
	v.History = t.AppendSeen(v.History, t.Log, t.Seat)
}

// BareView is View without the discards and the history.
func BareView(t *engine.Table, v *uno.View) {
	*v = uno.View{
		Hand: t.Hand().Unpack(v.Hand[:0], t.Side), Opponents: v.Opponents[:0], Discards: v.Discards[:0], History: v.History[:0],
		Top: t.Top.On(t.Side), Color: t.Color.On(t.Side), Counterclockwise: t.Step < 0, Debt: t.Debt,
		Drawn: t.Drawn.On(t.Side), PreviousColor: t.Previous.On(t.Side), Dark: t.Side == uno.Dark, ColorChoice: t.Choice,
		Continuing: t.Stage == engine.Running, SwapChoice: t.Stage == engine.Swapping,
	}
	if t.Stage == engine.Jumping {
		v.SeatToMove = (int(t.Due) - t.Seat + t.Seats) % t.Seats
	}
	if t.Debt > 0 && !engine.DrawCards.Has(t.Top) {
		v.DebtCard = uno.Card{Color: t.RaiserColor.On(t.Side), Rank: t.Raiser.Unpack().Rank}
	}
	for n := 1; n < t.Seats; n++ {
		v.Opponents = append(v.Opponents, t.Hands[(t.Seat+n)%t.Seats].Size())
	}
}
