package main

import (
	"fmt"
	"strings"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// transcript tells a game as its messages arrive. It numbers the players from 1.
type transcript struct {
	request  *unov1.SimulateRequest
	rules    uno.Rules
	legs     int
	round    uint32
	scores   []uint32
	top      uno.Rank // of the latest play
	running  bool     // the latest step left a run open
	knockout bool     // the latest step knocked a player out
}

func (t *transcript) print(update *unov1.SimulateResponse) {
	switch u := update.GetUpdate().(type) {
	case *unov1.SimulateResponse_LegStart:
		t.printStart(u.LegStart)
	case *unov1.SimulateResponse_LegStep:
		t.printStep(u.LegStep)
	case *unov1.SimulateResponse_LegEnd:
		t.printEnd(u.LegEnd)
	}
}

func (t *transcript) name(seat uint32) string {
	return fmt.Sprintf("Player %d (%s)", seat+1, t.request.GetPlayers()[seat])
}

func (t *transcript) printStart(start *unov1.LegStart) {
	if t.legs++; t.legs == 1 {
		t.scores = make([]uint32, len(start.GetHands()))
	}
	if t.request.GetTargetScore() > 0 {
		fmt.Fprintf(stdout, "Leg %d\n", t.legs)
	}
	t.printHands("", start.GetHands())
	fmt.Fprintf(stdout, "The top card is %s\n", start.GetTopCard().GetCode())
	for seat, hand := range start.GetHands() {
		if len(hand.GetCards()) == 0 {
			fmt.Fprintf(stdout, "%s is knocked out by it\n", t.name(uint32(seat)))
		}
	}
	t.round, t.running, t.knockout = 0, false, true // only a knockout ends a leg before its first step
}

func (t *transcript) printHands(indent string, hands []*unov1.DealtHand) {
	for seat, hand := range hands {
		if len(hand.GetCards()) > 0 {
			fmt.Fprintf(stdout, "%s%s holds %s\n", indent, t.name(uint32(seat)), cardsLabel(hand.GetCards()))
		}
	}
}

func (t *transcript) printStep(step *unov1.LegStep) {
	if step.GetRound() != t.round {
		t.round = step.GetRound()
		fmt.Fprintf(stdout, "\nRound %d\n", t.round)
	}
	t.printSilentMove(step)
	for _, e := range step.GetEvents() {
		t.printEvent(step, e)
	}
	if len(step.GetHands()) > 0 && t.rules.HandEffect(t.top) == uno.ShufflesHands {
		t.printHands("    ", step.GetHands())
	}
	t.running, t.knockout = step.GetRunOpen(), step.GetKnockedOut()
}

// printSilentMove tells a move that is no event.
func (t *transcript) printSilentMove(step *unov1.LegStep) {
	name := t.name(step.GetSeat())
	switch move := wire.ChosenMove(step.GetMove()); {
	case move.Action == uno.NameColor:
		fmt.Fprintf(stdout, "  %s names %v\n", name, move.Color)
	case move.Action == uno.Swap:
		fmt.Fprintf(stdout, "  %s swaps hands with %s, and has %s\n", name, t.target(step), held(step, step.GetSeat()))
	case move.Action != uno.Pass:
	case step.SeatToMove != nil:
		fmt.Fprintf(stdout, "  %s does not jump in\n", name)
	case t.running:
		fmt.Fprintf(stdout, "  %s ends the run%s, and has %s\n", name, t.handsMoved(step), held(step, step.GetSeat()))
	case len(step.GetEvents()) == 0:
		fmt.Fprintf(stdout, "  %s does not swap\n", name)
	}
}

func (t *transcript) printEvent(step *unov1.LegStep, e *unov1.Event) {
	name, outcome := t.name(e.GetSeat()), "has "+held(step, e.GetSeat())
	if step.GetKnockedOut() && e.GetCount() > 0 {
		outcome = "is knocked out"
	}
	switch e.GetType() {
	case unov1.EventType_EVENT_TYPE_PLAY:
		move := wire.ChosenMove(step.GetMove())
		t.top, move.Target = move.Card.Rank, 0 // the target is told by name
		along := t.handsMoved(step)
		switch {
		case len(e.GetCards()) == 0:
		case move.Card.Rank == uno.Flip:
			along = ", brings up " + cardsLabel(e.GetCards())
		default:
			along = ", sheds " + cardsLabel(e.GetCards())
		}
		fmt.Fprintf(stdout, "  %s %s %v%s, and %s\n", name, t.verb(step), move, along, outcome)
	case unov1.EventType_EVENT_TYPE_DRAW:
		fmt.Fprintf(stdout, "  %s draws %s, and %s\n", name, cardsLabel(step.GetDrawnCards()), outcome)
	case unov1.EventType_EVENT_TYPE_PENALTY:
		if len(e.GetCards()) > 0 {
			fmt.Fprintf(stdout, "  %s turns up %s, and %s\n", name, cardsLabel(e.GetCards()), outcome)
		} else {
			fmt.Fprintf(stdout, "  %s must take %s, and %s\n", name, cardsLabel(step.GetDrawnCards()), outcome)
		}
	case unov1.EventType_EVENT_TYPE_PASS:
		fmt.Fprintf(stdout, "  %s passes\n", name)
	case unov1.EventType_EVENT_TYPE_CHALLENGE:
		fmt.Fprintf(stdout, "  %s challenges\n", name)
	case unov1.EventType_EVENT_TYPE_RESHUFFLE:
		fmt.Fprintln(stdout, "  The discards are shuffled into a new deck")
	default:
	}
}

// verb is for a play.
func (t *transcript) verb(step *unov1.LegStep) string {
	switch {
	case step.SeatToMove != nil:
		return "jumps in with"
	case step.GetDeflected():
		return "deflects the debt with"
	case t.running:
		return "adds"
	default:
		return "plays"
	}
}

func (t *transcript) handsMoved(step *unov1.LegStep) string {
	switch {
	case step.GetMove().GetTargetSeat() != 0:
		return ", swaps hands with " + t.target(step)
	case len(step.GetHands()) == 0:
		return ""
	case t.rules.HandEffect(t.top) == uno.ShufflesHands:
		return ", deals all hands anew"
	default:
		return ", all hands move along"
	}
}

func (t *transcript) target(step *unov1.LegStep) string {
	return t.name((step.GetSeat() + step.GetMove().GetTargetSeat()) % uint32(len(t.scores)))
}

func held(step *unov1.LegStep, seat uint32) string {
	return quantity(step.GetHandSizes()[seat], "card", "cards")
}

func (t *transcript) printEnd(end *unov1.LegEnd) {
	if end.WinnerSeat == nil {
		fmt.Fprintf(stdout, "\nNobody is out after %s, and the fewest cards are tied.\n", quantity(t.round, "round", "rounds"))
	} else {
		t.scores[end.GetWinnerSeat()] += end.GetPoints()
		how := fmt.Sprintf("goes out in round %d", t.round)
		if end.GetStopped() {
			how = "has the fewest cards after " + quantity(t.round, "round", "rounds")
		} else if t.knockout {
			how = fmt.Sprintf("is the last one left in round %d", max(t.round, 1))
		}
		fmt.Fprintf(stdout, "\n%s %s, and scores %d.\n", t.name(end.GetWinnerSeat()), how, end.GetPoints())
	}
	if t.request.GetTargetScore() > 0 {
		fmt.Fprintf(stdout, "Scores: %s\n\n", strings.Trim(fmt.Sprint(t.scores), "[]"))
	}
}

func (t *transcript) printOutcome(r *unov1.SimulationResult) {
	winner := "Nobody"
	for seat, p := range r.GetPlayers() {
		if p.GetWins() > 0 {
			winner = t.name(uint32(seat))
		}
	}
	fmt.Fprintln(stdout, winner, "wins.")
}

func cardsLabel(cards []*unov1.Card) string {
	codes := make([]string, len(cards))
	for i, card := range cards {
		codes[i] = card.GetCode()
	}
	return strings.Join(codes, " ")
}
