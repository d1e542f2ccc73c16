package review

import (
	"cmp"
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
	"github.com/unostrat/unostrat/strategy/internal/wording"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// TurningPoint is a swing of a player's chance from one moment to the next.
type TurningPoint struct {
	// Moment is the index in the Curve of the moment before the swing.
	Moment int
	// Change is negative for a fall.
	Change float64
	Cause  Cause
	// Text tells the player of the swing and its cause.
	Text string
}

// Cause is what did most for a swing.
type Cause uint8

// The causes. They have the numbers of uno.v1.TurningCause.
const (
	NoOneCause  Cause = iota
	OwnMove           // one that is graded an inaccuracy or worse
	OwnDraw           // which cards the player drew, or how many
	Attack            // a card that makes the player draw
	TopCard           // the player could follow it, or could not
	RivalPlayed       // an opponent's hand got shorter
	RivalDrew         // an opponent's hand got longer
	HandsMoved        // a swap, a rotation or a shuffle
	Finish            // somebody went out, or was put out
	Flip              // the other side came into play
)

// scene is what a turning point needs to know of a moment.
type scene struct {
	held   int
	rivals []track.HandSize
	top    uno.Card
	// owes says that the player has cards to take, and follows that some card of the hand plays.
	owes, follows bool
	// luck is that of the cards that have come since the moment before.
	luck float64
	// blamed is the move made, as a noun, if it was an inaccuracy or worse.
	blamed string
}

func sceneOf(p *Position, v *Verdict) scene {
	s := scene{
		held: len(p.View.Hand), top: p.View.Top.Face(), luck: v.Cards.Gain,
		owes: p.View.Debt > 0 || p.View.ColorChoice == uno.ColorChoiceRoulette, follows: slices.ContainsFunc(v.Options, Option.plays),
	}
	for i, size := range p.View.Opponents {
		if size > 0 && !slices.Contains(p.View.Teammates, i+1) {
			s.rivals = append(s.rivals, track.HandSize{Player: p.Seats[i+1], Count: size})
		}
	}
	return s
}

func sizeOf(sizes []track.HandSize, player string) int {
	if i := slices.IndexFunc(sizes, func(s track.HandSize) bool { return s.Player == player }); i >= 0 {
		return sizes[i].Count
	}
	return 0
}

// largestSwings has no causes yet.
func largestSwings(curve []Moment) (points []TurningPoint) {
	const least, most = 0.1, 3
	for i := 1; i < len(curve); i++ {
		if change := curve[i].Win - curve[i-1].Win; math.Abs(change) >= least {
			points = append(points, TurningPoint{Moment: i - 1, Change: change})
		}
	}
	slices.SortStableFunc(points, func(a, b TurningPoint) int { return cmp.Compare(math.Abs(b.Change), math.Abs(a.Change)) })
	points = points[:min(len(points), most)]
	slices.SortFunc(points, func(a, b TurningPoint) int { return cmp.Compare(a.Moment, b.Moment) })
	return points
}

func (r *reviewer) turningPoints(a *account) []TurningPoint {
	points := largestSwings(a.Curve)
	for i := range points {
		p := &points[i]
		from, to := &a.Curve[p.Moment], &a.Curve[p.Moment+1]
		s := swing{
			reviewer: r, player: a.ID, change: p.Change, from: from, before: &a.scenes[p.Moment],
			entries: r.Log.Entries[min(from.Entry, len(r.Log.Entries)):min(to.Entry, len(r.Log.Entries))],
		}
		if p.Moment+1 < len(a.scenes) {
			s.after = &a.scenes[p.Moment+1]
		}
		var why string
		p.Cause, why = s.cause()
		p.Text = r.book.Sentence("turning."+s.either("rose", "fell"), phrasebook.Words{
			Percent: int(math.Round(100 * from.Win)), OtherPercent: int(math.Round(100 * to.Win)), Reason: why,
		})
	}
	return points
}

// swing is what happened from one of a player's moves to the next, or to the result.
type swing struct {
	*reviewer
	player  string
	change  float64
	from    *Moment
	entries []track.Entry
	// after is nil for the result.
	before, after *scene
}

func (s *swing) either(rise, fall string) string {
	if s.change > 0 {
		return rise
	}
	return fall
}

func (s *swing) says(cause Cause, id string, words phrasebook.Words) (Cause, string) {
	return cause, s.book.Say("cause."+id, words)
}

// explains reports whether some part of the change is most of it, or nearly.
func (s *swing) explains(part float64) bool { return part/s.change >= 0.4 }

// cause goes through what can move a chance, from the plainest on.
func (s *swing) cause() (Cause, string) {
	switch {
	case s.before.blamed != "" && s.explains(-s.from.Loss):
		return s.says(OwnMove, "own_move", phrasebook.Words{Deed: s.before.blamed})
	case s.after == nil:
		return s.finish()
	case slices.ContainsFunc(s.entries, s.movesHands):
		return s.says(HandsMoved, "hands_moved", phrasebook.Words{Count: s.after.held})
	case slices.ContainsFunc(s.entries, flips):
		return s.says(Flip, s.either("flipped_well", "flipped_badly"), phrasebook.Words{})
	case s.change < 0 && s.attack().Valid():
		return s.says(Attack, "attack", phrasebook.Words{Card: s.book.Card(s.attack())})
	case s.change < 0 && s.before.owes && s.from.Move.Action != uno.Draw && s.after.held > s.before.held,
		s.change < 0 && !s.before.owes && s.after.held > s.before.held+1:
		return s.says(OwnDraw, "drew_many", phrasebook.Words{Count: s.after.held - s.before.held})
	case s.explains(s.after.luck):
		return s.says(OwnDraw, s.either("drew_well", "drew_badly"), phrasebook.Words{})
	case s.change > 0:
		return s.rise()
	default:
		return s.fall()
	}
}

func (s *swing) movesHands(e track.Entry) bool {
	return e.Type == track.Swap || e.Target != "" || e.Type == track.Play && s.Rules.HandEffect(e.Card.Rank) > uno.SwapsHands
}

func flips(e track.Entry) bool { return e.Type == track.Play && e.Card.Rank.Kind().Flips }

// attack is the last card that made the player draw, or is about to. Without one it is no card.
func (s *swing) attack() uno.Card {
	hit := s.after.owes
	for _, e := range slices.Backward(s.entries) {
		hit = hit || e.Type == track.Penalty && e.Player == s.player
		if kind := e.Card.Rank.Kind(); hit && e.Type == track.Play && (kind.Penalty > 0 || kind.Roulette) {
			return e.Card.Face()
		}
	}
	return uno.Card{}
}

// shortHand is the most cards of which it is any luck that one plays.
const shortHand = 7

func (s *swing) rise() (Cause, string) {
	foreseen := s.from.Move.Card.Rank.Kind().Penalty
	if rival, ok := shortest(s.before.rivals, func(r track.HandSize) bool {
		drew := slices.ContainsFunc(s.entries, func(e track.Entry) bool { return e.Type == track.Draw && e.Player == r.Player })
		return drew || sizeOf(s.after.rivals, r.Player) > r.Count+foreseen
	}); ok {
		return s.says(RivalDrew, "rival_drew", phrasebook.Words{Who: wording.Name(rival.Player), Count: rival.Count})
	}
	if rival, ok := shortest(s.before.rivals, func(r track.HandSize) bool { return sizeOf(s.after.rivals, r.Player) == 0 }); ok {
		return s.says(Finish, s.exit("put_out", "knocked_out"), phrasebook.Words{Who: wording.Name(rival.Player)})
	}
	if s.after.luck > 0 {
		return s.says(OwnDraw, "drew_well", phrasebook.Words{})
	}
	if s.after.follows && s.after.held <= shortHand {
		return s.says(TopCard, "follows", phrasebook.Words{Card: s.book.Card(s.after.top)})
	}
	return s.says(NoOneCause, "several", phrasebook.Words{})
}

func (s *swing) fall() (Cause, string) {
	const nearlyOut = 2 // cards
	rival, shed := shortest(s.after.rivals, func(r track.HandSize) bool { return r.Count < sizeOf(s.before.rivals, r.Player) })
	switch {
	case !s.after.follows && (!shed || rival.Count > nearlyOut):
		return s.says(TopCard, "stuck", phrasebook.Words{Card: s.book.Card(s.after.top)})
	case shed:
		return s.says(RivalPlayed, "rival_played", phrasebook.Words{Who: wording.Name(rival.Player), Count: rival.Count})
	default:
		return s.says(NoOneCause, "several", phrasebook.Words{})
	}
}

// finish is the cause of a swing to the result.
func (s *swing) finish() (Cause, string) {
	winner, sizes := s.report.Winner, s.report.End.HandSizes
	last, _ := shortest(s.before.rivals, func(track.HandSize) bool { return true })
	switch {
	case s.change < 0 && sizeOf(sizes, s.player) == 0 && !s.PlaysOn:
		return s.says(Finish, s.exit("you_are_out", "you_are_knocked_out"), phrasebook.Words{})
	case sizeOf(sizes, winner) > 0 && s.change > 0:
		return s.says(Finish, s.exit("put_out", "knocked_out"), phrasebook.Words{Who: wording.Name(last.Player)})
	case winner == s.player:
		return s.says(Finish, "you_went_out", phrasebook.Words{})
	default:
		return s.says(Finish, "went_out", phrasebook.Words{Who: wording.Name(winner)})
	}
}

// exit picks the words for a player who is out with cards in hand.
func (s *swing) exit(left, knockedOut string) string {
	if s.Rules.KnockoutAt == 0 || slices.ContainsFunc(s.entries, func(e track.Entry) bool { return e.Type == track.Leave }) {
		return left
	}
	return knockedOut
}

// shortest is the hand with the fewest cards of those that pass a test.
func shortest(hands []track.HandSize, test func(track.HandSize) bool) (least track.HandSize, found bool) {
	for _, hand := range hands {
		if test(hand) && (!found || hand.Count < least.Count) {
			least, found = hand, true
		}
	}
	return least, found
}
