package wording

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// move begins a reason with what the move does at the table.
func (r *Reasons) move(m engine.Move) {
	t, turn := r.Task, &r.Task.Turn
	switch {
	case m.Action == uno.Play:
		r.play(m)
	case m.Action == uno.NameColor && turn.Choice == uno.ColorChoiceRoulette, m.Action == uno.Draw && turn.Debt > 0 && turn.DrawsToColor():
		r.say("analyst.move.draws_to", &words{Color: r.colorName(m.Color), Count: t.UnseenOf(m.Color)})
	case m.Action == uno.NameColor:
		r.leaves("analyst.move.names", m.Color, t.Hand.CountIn(m.Color.Set()))
	case m.Action == uno.Challenge:
		r.say("analyst.move.challenges", &words{Percent: t.BluffPercent()})
	case m.Action == uno.Swap:
		r.newHand(m)
	case m.Action == uno.Pass && turn.Stage == engine.Jumping:
		r.aims("analyst.move.waits", int(turn.Due), 0)
	case m.Action == uno.Pass && turn.Stage == engine.Running:
		r.say("analyst.move.ends_run", nil)
	case m.Action == uno.Pass && turn.Stage == engine.Swapping:
		r.say("analyst.move.keeps_hand", nil)
	case m.Action == uno.Pass:
		r.say("analyst.move.ends_turn", nil)
	case turn.Debt > 0:
		r.say("analyst.move.takes_debt", &words{Count: turn.Debt})
	case turn.Rules.DrawUntilPlayable:
		r.say("analyst.move.draws_on", nil)
	default:
		r.say("analyst.move.draws", nil)
	}
}

func (r *Reasons) play(m engine.Move) {
	t, turn := r.Task, &r.Task.Turn
	e, next := turn.Foresee(m, &t.Hand), turn.After(0, 1)
	held, owed := t.Hand.CountIn(m.Color.Set()), e.Debt+e.Penalty
	switch {
	case t.GivesAway(m):
		r.aims("analyst.move.gives_away", next, 0)
	case t.Hand.Size() == 1:
		r.say("analyst.move.last_card", nil)
	case t.GoesOut(m):
		r.say("analyst.move.last_cards", &words{Count: t.Hand.Size()})
	case t.Hand.Laid(m.Card) > 1:
		r.say("analyst.move.sheds_color", &words{Count: held, Color: r.colorName(m.Color)})
	case e.Choice == uno.ColorChoiceRoulette:
		r.aims("analyst.move.spins", e.Next, 0)
	case turn.Taken(e).Victim == 0:
		r.say("analyst.move.rebounds", &words{Count: owed})
	case e.Hands != uno.LeavesHands && r.newHand(m):
	case m.Card.Flips():
		r.say("analyst.move.flips", &words{Name: turn.Side.Other().String()})
	case m.Card.DrawsToColor():
		victim := turn.Taken(e).Victim
		r.say("analyst.move.puts_to_color", &words{Who: r.who(t.CallerSeats[victim]), Held: t.Sizes[victim], Color: r.colorName(m.Color)})
	case owed > 0:
		r.aims("analyst.move.puts_debt", turn.Taken(e).Victim, owed)
	case e.Stage == engine.Running:
		r.say("analyst.move.lays_run", &words{Count: t.Hand.CountIn(turn.RunFollowers(m.Card)) - 1})
	case turn.Stage == engine.Jumping:
		r.aims("analyst.move.jumps_in", int(turn.Due), 0)
	case e.Next == 0:
		r.say("analyst.move.keeps_turn", nil)
	case e.Step != turn.Step:
		r.aims("analyst.move.reverses", e.Next, 0)
	case e.Next != next:
		r.aims("analyst.move.skips", next, 0)
	case m.Card.IsWild():
		r.leaves("analyst.move.names", m.Color, held)
	case m.Color == turn.Color:
		r.leaves("analyst.move.stays", m.Color, held-1)
	default:
		r.leaves("analyst.move.changes", m.Color, held-1)
	}
}

// colorName is that of a colour of the side in play.
func (r *Reasons) colorName(color engine.Color) string { return color.On(r.Task.Turn.Side).String() }

// aims says a phrase of a packed seat, and of the cards that it holds.
func (r *Reasons) aims(id string, seat, count int) {
	r.say(id, &words{Who: r.who(r.Task.CallerSeats[seat]), Held: r.Task.Sizes[seat], Count: count})
}

// leaves says a phrase of the colour that is left in force, and how many of it the asker still holds.
func (r *Reasons) leaves(id string, color engine.Color, held int) {
	said := words{Color: r.colorName(color), Count: held}
	if r.say(id, &said); held > 0 {
		r.say("analyst.move.some_left", &said)
	} else {
		r.say("analyst.move.none_left", &said)
	}
}

// newHand says which cards a move brings in, and reports whether it does.
func (r *Reasons) newHand(m engine.Move) bool {
	from, size, ok := r.Task.NewHand(m)
	if ok && from == engine.NoSeat {
		r.say("analyst.move.shuffles", &words{Count: size})
	} else if ok {
		r.aims("analyst.move.takes_hand", from, 0)
	}
	return ok
}

// mixedMove is move for one that is made or not by lot.
func (r *Reasons) mixedMove(m engine.Move) {
	said := words{Color: r.colorName(m.Color), Percent: percent(r.Report.Mix.Bluff), OtherPercent: percent(r.Report.Mix.Challenge)}
	switch m.Action {
	case uno.Play:
		r.say("analyst.move.mixed_bluff", &said)
		return
	case uno.Challenge:
		r.say("analyst.move.mixed_challenge", nil)
	default:
		r.move(m)
	}
	r.say("analyst.move.mixed_answer", &said)
}
