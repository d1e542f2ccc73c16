package wording

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// advice tells the player to make a move.
func (w Writer) advice(m uno.Move) string {
	switch m.Action {
	case uno.NameColor, uno.Swap:
		return w.choices(m)
	case uno.Play:
		return w.join(w.Book.Say("advice."+w.verb(m), words{Card: w.Book.Card(m.Card)}), w.choices(m))
	default:
		turn, id := &w.Task.Turn, w.verb(m)
		if id == "take" && turn.DrawsToColor() {
			return w.Book.Say("advice.take_to_color", words{Color: w.Book.Color(m.Color)})
		}
		return w.Book.Say("advice."+id, words{Count: w.owed(), Rank: w.Book.Penalty(turn.Top.Unpack())})
	}
}

// owed is how many cards a draw takes. A knockout may cut that short, but is told by the whole debt.
func (w Writer) owed() int {
	if t := w.Task; t.Turn.KnocksOut(t.Hand.Size() + t.DrawCount()) {
		return max(t.Turn.Debt, 1)
	}
	return w.Task.DrawCount()
}

// verb is what a player calls a move at this point of the turn.
func (w Writer) verb(m uno.Move) string {
	turn := &w.Task.Turn
	either := func(play, pass string) string {
		if m.Action == uno.Play {
			return play
		}
		return pass
	}
	switch {
	case m.Action == uno.NameColor:
		return "color"
	case m.Action == uno.Challenge:
		return "challenge"
	case m.Action == uno.Draw && turn.Debt > 0:
		return "take"
	case m.Action == uno.Draw && turn.Rules.DrawUntilPlayable && turn.Drawn == engine.NoCard:
		return "draw_on"
	case m.Action == uno.Draw:
		return "draw"
	case m.Action == uno.Pass && turn.Stage == engine.Swapping:
		return "keep"
	case turn.Stage == engine.Jumping:
		return either("jump", "wait")
	case turn.Stage == engine.Running:
		return either("add", "stop")
	case turn.IsBluff(engine.Move{Action: m.Action, Card: engine.PackCard(m.Card)}, &w.Task.Hand):
		return "bluff"
	default:
		return either("play", "pass")
	}
}

// choices are the colour and the seat that a move picks, if any.
func (w Writer) choices(m uno.Move) (text string) {
	if m.Action == uno.NameColor || m.Card.NamesColor() {
		text = w.Book.Say("advice.color", words{Color: w.Book.Color(m.Color)})
	}
	if m.Target != 0 {
		text = w.join(text, w.Book.Say("advice.swap", words{With: w.player("with", m.Target)}))
	} else if turn := &w.Task.Turn; m.Action == uno.Play && turn.Rules.OptionalSwap && turn.NeedsTarget(engine.PackCard(m.Card), &w.Task.Hand) {
		text = w.join(text, w.Book.Say("advice.keep", words{}))
	}
	return text
}

func (w Writer) join(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return w.Book.Say("advice.both", words{Advice: first, Other: second})
}

// player names one of the caller's seats in a form: by its id, or else by where it sits.
func (w Writer) player(form string, seat int) string {
	t := w.Task
	packed := slices.Index(t.CallerSeats, seat)
	ahead := (packed*t.Turn.Step + t.Turn.Seats) % t.Turn.Seats
	place := "ahead"
	switch {
	case t.Named(seat):
		place = "named"
	case t.Sight.Team == 1|1<<packed:
		place = "teammate"
	case t.Turn.Seats == 2:
		place = "opponent"
	case ahead == 1:
		place = "next"
	case ahead == t.Turn.Seats-1:
		place = "previous"
	case 2*ahead == t.Turn.Seats:
		place = "opposite"
	}
	return w.Book.Say(form+"."+place, words{Name: w.who(seat), Count: ahead})
}

// ratherThan adds to some advice the move that it is against.
func (w Writer) ratherThan(advice string, best, other uno.Move) string {
	id, said := "advice.not", words{Advice: advice}
	keepsHand := best.Card == other.Card && best.Color == other.Color && other.Target == 0
	switch {
	case best.Action != other.Action || best.Card != other.Card && w.choices(best) != "" || keepsHand:
		id, said.Deed = "advice.instead_of", w.Deed(other)
	case best.Card != other.Card:
		said.Other = w.Book.Say("advice.card", words{Card: w.Book.Card(other.Card)})
	case best.Color != other.Color:
		said.Other = w.Book.Color(other.Color)
	default:
		said.Other = w.player("with", other.Target)
	}
	return w.Book.Say(id, said)
}

// alternative is what follows "or" after the advice for the best move.
func (w Writer) alternative(best, other uno.Move) string {
	switch picks := w.choices(other); {
	case best.Action != other.Action || best.Card != other.Card && picks+w.choices(best) != "":
		return w.advice(other)
	case best.Card != other.Card:
		return w.Book.Say("advice.card", words{Card: w.Book.Card(other.Card)})
	case other.Target == 0 && best.Target == 0:
		return w.Book.Color(other.Color)
	default:
		return picks
	}
}
