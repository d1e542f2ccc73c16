package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Request is a leg to review, finished or not. Only Log is required.
type Request struct {
	// Log must show a reviewed player's cards at each move. That player's review stops where it does not.
	Log   track.Log
	Rules uno.Rules
	// Players are whom to review. Without any, it is all whose cards the log shows.
	Players []string
	// Ratings are those of earlier reviews, which the players' new ones then cover too.
	Ratings []Rating
	// MaxNodes is the budget of each decision. 0 is the judge's own, which is at most JudgesNodes.
	MaxNodes, JudgesNodes int
	// Ceiling, when positive, lowers that budget without making it a named one, and leaves out the second look.
	Ceiling int
	// SecondLook is a further budget for each grade that the judge's own leaves in doubt, and for each best find.
	SecondLook int
	// PlaysOn says that the players play for the next places once the first is out.
	PlaysOn bool
	// Language is the BCP 47 tag of the sentences for players. Without one they are in English.
	Language string
	// MaxWork, when positive, lowers a budget that would come to more for all moves together.
	MaxWork int
	// MaxTime, when positive, ends the review, and so does the context's deadline. The searches share most of that time.
	MaxTime time.Duration
	// Positions keeps the view of each moment.
	Positions bool
	// Progress, which may be nil, is told after each move how many are done.
	Progress func(done, moves int)
}

type reviewer struct {
	*Request
	judge    Judge
	report   Report
	accounts []*account // by the replay's numbers; nil for a player who is not reviewed
	position Position
	keeper   keeper
	warned   map[string]bool

	book  *phrasebook.Book
	clock clock

	moves, done int
	ceiling     int // on the nodes of each
}

// Run reviews a game, in time and memory that are linear in its log. Bad input gets a [*uno.FieldError]
// before any search. If ctx is cancelled, its error comes back. If the time runs out, the report has
// the moves up to there, and a warning.
func Run(ctx context.Context, request *Request, judge Judge) (*Report, error) {
	r := &reviewer{Request: request, judge: judge, warned: map[string]bool{}, clock: newClock(ctx, request.MaxTime)}
	book, warnings, err := phrasebook.Open(r.Language)
	if err != nil {
		return nil, err
	}
	r.book, r.report.Warnings = book, uno.Sentences(warnings)
	for _, warning := range r.report.Warnings {
		r.warned[warning] = true
	}
	if err := r.survey(ctx); err != nil {
		return nil, err
	}
	r.plan()
	replay, err := track.Read(ctx, &r.Log, r.Rules, func(replay *track.Table, m track.Moment) error {
		switch a := r.accounts[m.Player]; {
		case a == nil || a.stopped || !r.counts(replay, m):
		case !m.Seen:
			a.stopped = true
		case r.clock.over():
			r.stop(m.Entry)
		default:
			return r.review(ctx, replay, m)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	r.conclude(replay)
	return &r.report, nil
}

// counts reports whether a move was made while its player still had something to play for.
func (r *reviewer) counts(replay *track.Table, m track.Moment) bool {
	winner, _, _ := replay.Winner()
	return !m.AfterWin || r.PlaysOn && !replay.Allied(m.Player, winner)
}

func (r *reviewer) warn(field, format string, args ...any) {
	r.report.Warnings = append(r.report.Warnings, field+": "+fmt.Sprintf(format, args...))
}

// plan shares out the nodes, and the room for positions.
func (r *reviewer) plan() {
	if r.ceiling = r.Ceiling; r.Positions {
		r.keeper = newKeeper(r.moves)
	}
	each := cmp.Or(r.MaxNodes, r.JudgesNodes)
	if most := max(r.MaxWork/max(r.moves, 1), 1); r.MaxWork > 0 && min(each, cmp.Or(r.Ceiling, each)) > most {
		r.ceiling, r.report.BudgetLowered = most, true
		r.warn("budget.max_nodes", "lowered to %d for a review of %d moves", most, r.moves)
	}
}

// stop ends every player's review before an entry.
func (r *reviewer) stop(entry int) {
	for _, a := range r.accounts {
		if a != nil {
			a.stopped = true
		}
	}
	r.report.CutShort = true
	r.warn(track.EntryField(entry), "the review stops here, after %d of %d moves, since its time is out", r.done, r.moves)
}

// ask gives the judge its share of the time that is left. Where that is too little, it does not search.
func (r *reviewer) ask(ctx context.Context, replay *track.Table, m track.Moment) (*choice, error) {
	p := &r.position
	p.Table, p.Player, p.Seats, p.Made = replay, m.Player, replay.Seats(m.Player), m.Move
	p.MaxNodes, p.Ceiling = r.MaxNodes, r.ceiling
	if p.Table.Recall(0); r.Positions {
		p.Table.Recall(r.keeper.past + 1)
	}
	if err := replay.ViewAt(&p.View, m); err != nil {
		return nil, err
	}
	var searches bool
	if p.MaxTime, searches = r.clock.share(r.moves - r.done); !searches {
		r.report.CutShort = r.report.CutShort || p.MaxNodes != 1 && p.Ceiling != 1
		p.MaxNodes, p.MaxTime = 1, 0
	}
	verdict, err := r.judge.Rank(ctx, p)
	if err != nil {
		return nil, err
	}
	r.note(replay, &verdict)
	c := choiceOf(&verdict, m, &p.View)
	if m.Forced || c.played == nil || !r.affordsSecondLook() {
		return c, nil
	}
	other := c.index
	if r.accounts[m.Player].isBestFind(c) {
		other = c.rival()
	} else if !c.inDoubt() {
		return c, nil
	}
	second, err := r.judge.Reconsider(ctx, other, Budget{MaxNodes: r.SecondLook, MaxTime: p.MaxTime})
	if err != nil {
		return nil, err
	}
	r.note(replay, &second)
	second.Cards = verdict.Cards
	return choiceOf(&second, m, &p.View), nil
}

// affordsSecondLook reports whether the budget is the judge's own, and leaves enough for the moves to come.
func (r *reviewer) affordsSecondLook() bool {
	return r.position.MaxNodes == 0 && r.ceiling == 0 && r.SecondLook > 0 &&
		(r.MaxWork <= 0 || r.report.Nodes+r.SecondLook+(r.moves-r.done-1)*r.JudgesNodes <= r.MaxWork)
}

func (r *reviewer) review(ctx context.Context, replay *track.Table, m track.Moment) error {
	p, a := &r.position, r.accounts[m.Player]
	c, err := r.ask(ctx, replay, m)
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return uno.Invalid(track.EntryField(m.Entry), "the position here cannot be judged: %v", err)
	}
	best := c.Options[0]
	if m.AfterWin { // the judge's chances are then those of the next place
		if best.Win = 0; c.played != nil {
			c.played.Win = 0
		}
	}
	moment := Moment{Entry: m.Entry, Win: best.Win, Move: m.Move, Forced: m.Forced, Seats: p.Seats}
	if r.Positions {
		if moment.View, err = r.keeper.keep(&p.View); err != nil {
			return err
		}
	}
	scene := sceneOf(p, c.Verdict)
	switch {
	case m.Forced:
	case c.played == nil:
		moment.Forbidden = true
		replay.Warn("%v is not a move of %q under these rules, and gets no grade", m.Move, a.ID)
	case len(c.options) > 1:
		d := Decision{
			Entry: m.Entry, Player: a.ID, Moment: len(a.Curve), Played: *c.played, Best: best,
			Loss: max(best.Score-c.played.Score, 0), Grade: c.grade(), Explanation: r.judge.Explain(c.index, c.grade()),
		}
		if moment.Loss = max(best.Win-c.played.Win, 0); d.Grade >= Inaccuracy {
			scene.blamed = d.Deed
		}
		if !m.ForcedColor && !m.ForcedTarget && !m.AfterWin {
			a.rate(c, r.judge.Rate(c.index))
		}
		a.add(c, &d, len(r.report.Decisions))
		r.report.Decisions = append(r.report.Decisions, d)
	}
	a.see(moment, scene, c.Cards)
	if r.done++; r.Progress != nil {
		r.Progress(r.done, r.moves)
	}
	return nil
}

// note takes a verdict's figures, and its warnings the first time that they come.
func (r *reviewer) note(replay *track.Table, v *Verdict) {
	r.report.Nodes, r.report.CutShort = r.report.Nodes+v.Nodes, r.report.CutShort || v.CutShort
	for _, warning := range v.Warnings {
		if !r.warned[warning] {
			r.warned[warning] = true
			replay.Warn("%s", warning)
		}
	}
}

func (r *reviewer) conclude(replay *track.Table) {
	r.report.End = replay.Now()
	winner, entry, won := replay.Winner()
	if won {
		r.report.Winner = replay.Players()[winner]
	}
	for n, a := range r.accounts {
		if a == nil {
			continue
		}
		if won && !a.stopped {
			result := Moment{Entry: entry + 1}
			if last := len(a.Curve) - 1; last >= 0 {
				result.Entry = max(result.Entry, a.Curve[last].Entry+1)
			}
			if replay.Allied(n, winner) {
				result.Win = 1
			}
			a.Curve = append(a.Curve, result)
		}
		a.close(r.book, won && !a.stopped && replay.Allied(n, winner))
		a.TurningPoints, a.Rating = r.turningPoints(a), rate(r.Ratings, &a.leg)
		r.report.Players = append(r.report.Players, a.Player)
	}
	r.report.Warnings = slices.Concat(uno.Sentences(replay.Warnings()), r.report.Warnings, r.keeper.warnings())
}
