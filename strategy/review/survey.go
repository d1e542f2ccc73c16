package review

import (
	"context"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// maxDeclines bounds the jump-ins that were not made, over all who are reviewed. Every other move has an
// entry or follows one, but at a large table each play can leave dozens of these.
const maxDeclines = track.MaxEntries

// surveyed is what a log shows of one player.
type surveyed struct {
	moves, declines int // up to the first with a hidden card
	hidden          bool
	hiddenAt        int
}

// survey reads the log without judging, to settle whom to review and how many moves that is.
func (r *reviewer) survey(ctx context.Context) error {
	var players [uno.MaxSeats]surveyed
	warned := false
	replay, err := track.Read(ctx, &r.Log, r.Rules, func(replay *track.Table, m track.Moment) error {
		if m.AfterWin && m.Move.Action == uno.Play && !r.PlaysOn && !warned {
			warned = true
			r.warn(track.EntryField(m.Entry), "the review ends before this, since the leg is won; OBJECTIVE_PLACE reviews the play for the next places")
		}
		switch p := &players[m.Player]; {
		case p.hidden || !r.counts(replay, m):
		case !m.Seen:
			p.hidden, p.hiddenAt = true, m.Entry
		default:
			if p.moves++; m.DeclinesJump() {
				p.declines++
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := r.checkRatings(replay.Players()); err != nil {
		return err
	}
	for i, id := range r.Players {
		if _, err := replay.Find(fmt.Sprintf("players[%d]", i), id); err != nil {
			return err
		}
	}
	r.accounts = make([]*account, len(replay.Players()))
	declines := 0
	for n := range r.accounts {
		if err := r.enrol(replay, n, &players[n]); err != nil {
			return err
		}
		if r.accounts[n] != nil {
			r.moves, declines = r.moves+players[n].moves, declines+players[n].declines
		}
	}
	switch {
	case !slices.ContainsFunc(r.accounts, func(a *account) bool { return a != nil }):
		return uno.Invalid("log.dealt", "the log shows nobody's cards at a move: a review needs a hand as dealt, and the cards of each of its draws")
	case declines > maxDeclines:
		return uno.Invalid("players", "they let %d jump-ins pass, more than a review's limit of %d; review fewer at a time", declines, maxDeclines)
	}
	return nil
}

// enrol gives a player an account if the player is to be reviewed, and says where that has to stop.
func (r *reviewer) enrol(replay *track.Table, n int, p *surveyed) error {
	const cause = "the log does not show all that %q holds here: it needs the hand as dealt, and the cards of each draw"
	id := replay.Players()[n]
	named := slices.Contains(r.Players, id)
	switch {
	case !named && len(r.Players) > 0:
		return nil
	case named && p.hidden && p.moves == 0:
		return uno.Invalid(track.EntryField(p.hiddenAt), cause, id)
	case named || p.moves > 0 || !p.hidden && replay.ShowsHand(n):
		r.accounts[n] = newAccount(replay, n)
	}
	if p.hidden && (p.moves > 0 || slices.ContainsFunc(r.Log.Dealt, func(d track.Dealt) bool { return d.Player == id })) {
		r.warn(track.EntryField(p.hiddenAt), "this player's review stops, since "+cause, id)
	}
	return nil
}
