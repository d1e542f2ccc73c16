package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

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
	// MaxNodes is the budget of each decision. 0 is the judge's own, which is at most JudgesNodes.
	MaxNodes, JudgesNodes int
	// MaxWork, when positive, lowers a budget that would come to more for all moves together.
	MaxWork int
	// MaxTime, when positive, ends the review, and so does the context's deadline. The searches share most of that time.
	MaxTime time.Duration
	// Positions keeps the view of each moment.
	Positions bool
	// Progress, which may be nil, is told after each move how many are done.
	Progress func(done, moves int)
}

// Position is what a judge is asked. Nothing of it may be kept but the Table.
type Position struct {
	// View is that of the Table's Player. Its history is not whole: the Table has that.
	View   uno.View
	Table  *track.Table
	Player int
	// Seats are the players' ids, from the asker clockwise.
	Seats    []string
	MaxNodes int
	// MaxTime is 0 for no limit.
	MaxTime time.Duration
}

// Verdict is a judge's answer.
type Verdict struct {
	// Options are all the legal moves, best first.
	Options  []Option
	Warnings []string
	Nodes    int
	CutShort bool
}

// A Judge ranks the moves of a position by the chance to win.
type Judge func(context.Context, *Position) (Verdict, error)

type reviewer struct {
	*Request
	judge    Judge
	report   Report
	accounts []*account // by the replay's numbers; nil for a player who is not reviewed
	position Position
	keeper   keeper
	warned   map[string]bool

	clock clock

	moves, done int
	maxNodes    int // of each
}

// Run reviews a game, in time and memory that are linear in its log. Bad input gets a [*uno.FieldError]
// before any search. If ctx is cancelled, its error comes back. If the time runs out, the report has
// the moves up to there, and a warning.
func Run(ctx context.Context, request *Request, judge Judge) (*Report, error) {
	r := &reviewer{Request: request, judge: judge, warned: map[string]bool{}, clock: newClock(ctx, request.MaxTime)}
	if err := r.survey(); err != nil {
		return nil, err
	}
	r.plan()
	replay, err := track.Read(&r.Log, r.Rules, func(replay *track.Replay, m track.Moment) error {
		switch a := r.accounts[m.Player]; {
		case a == nil || a.stopped:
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

func (r *reviewer) warn(field, format string, args ...any) {
	r.report.Warnings = append(r.report.Warnings, field+": "+fmt.Sprintf(format, args...))
}

// plan shares out the nodes, and the room for positions.
func (r *reviewer) plan() {
	if r.maxNodes = r.MaxNodes; r.Positions {
		r.keeper = newKeeper(r.moves)
	}
	if most := max(r.MaxWork/max(r.moves, 1), 1); r.MaxWork > 0 && cmp.Or(r.MaxNodes, r.JudgesNodes) > most {
		r.maxNodes, r.report.BudgetLowered = most, true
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
func (r *reviewer) ask(ctx context.Context, replay *track.Replay, m track.Moment) (Verdict, error) {
	p := &r.position
	p.Table, p.Player, p.Seats, p.MaxNodes = replay.Table(), m.Player, replay.Seats(m.Player), r.maxNodes
	if p.Table.Recall(0); r.Positions {
		p.Table.Recall(r.keeper.past + 1)
	}
	if err := replay.View(&p.View, m); err != nil {
		return Verdict{}, err
	}
	var searches bool
	if p.MaxTime, searches = r.clock.share(r.moves - r.done); !searches {
		r.report.CutShort = r.report.CutShort || p.MaxNodes != 1
		p.MaxNodes, p.MaxTime = 1, 0
	}
	return r.judge(ctx, p)
}

func (r *reviewer) review(ctx context.Context, replay *track.Replay, m track.Moment) error {
	p, a := &r.position, r.accounts[m.Player]
	verdict, err := r.ask(ctx, replay, m)
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return uno.Invalid(track.EntryField(m.Entry), "the position here cannot be judged: %v", err)
	}
	r.note(replay, &verdict)
	moment := Moment{Entry: m.Entry, Win: verdict.Options[0].Win, Forced: m.Forced, Seats: p.Seats}
	if r.Positions {
		if moment.View, err = r.keeper.keep(&p.View); err != nil {
			return err
		}
	}
	switch played, rivals := find(verdict.Options, m); {
	case m.Forced:
	case played == nil:
		replay.Warn("%v is not a move of %q under these rules, and gets no grade", m.Move, a.ID)
	case rivals > 0:
		d := Decision{Entry: m.Entry, Player: a.ID, Moment: len(a.Curve), Played: *played, Best: verdict.Options[0]}
		d.Loss = max(d.Best.Win-d.Played.Win, 0)
		d.Grade, moment.Loss = gradeOf(d.sureLoss()), d.Loss
		a.add(&d)
		r.report.Decisions = append(r.report.Decisions, d)
	}
	a.Curve = append(a.Curve, moment)
	if r.done++; r.Progress != nil {
		r.Progress(r.done, r.moves)
	}
	return nil
}

// note takes a verdict's figures, and its warnings the first time that they come.
func (r *reviewer) note(replay *track.Replay, v *Verdict) {
	r.report.Nodes, r.report.CutShort = r.report.Nodes+v.Nodes, r.report.CutShort || v.CutShort
	for _, warning := range v.Warnings {
		if !r.warned[warning] {
			r.warned[warning] = true
			replay.Warn("%s", warning)
		}
	}
}

// find returns the move made, or nil if it is not among the options, and how many others the player could
// choose. A colour or a target that was not the player's choice is left out, and valued as the best would be.
func find(options []Option, m track.Moment) (played *Option, rivals int) {
	made := m.Move
	if m.DeckEmpty && made.Action == uno.Pass && !slices.ContainsFunc(options, func(o Option) bool { return o.Action == uno.Pass }) {
		made.Action = uno.Draw
	}
	for _, o := range options {
		if m.ForcedColor {
			o.Color, made.Color = uno.NoColor, uno.NoColor
		}
		if m.ForcedTarget {
			o.Target, made.Target = 0, 0
		}
		// A last wild may go without a colour.
		switch is := o.Action == made.Action && o.Card == made.Card && o.Target == made.Target && (made.Color == uno.NoColor || o.Color == made.Color); {
		case is && played == nil:
			played = &o
		case !is || !m.ForcedColor && !m.ForcedTarget:
			rivals++
		}
	}
	return played, rivals
}

func (r *reviewer) conclude(replay *track.Replay) {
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
			if replay.Allied(n, winner) {
				result.Win = 1
			}
			a.Curve = append(a.Curve, result)
		}
		r.report.Players = append(r.report.Players, a.close())
	}
	r.report.Warnings = slices.Concat(replay.Warnings(), r.report.Warnings, r.keeper.warnings())
}
