package client

import (
	"fmt"
	"maps"
	"slices"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Setup is a game as it is dealt. Players and Top are required.
type Setup[ID comparable] struct {
	// Players sit clockwise.
	Players []ID
	// Top is the first card. It has no effect by itself: set Counterclockwise for a Reverse, and report
	// the Penalty or the SetDebt of a Draw Two. A wild without a colour waits for [Table.NameColor]. Where UNO Flip opens
	// on a Flip, it is the dark face that comes up.
	Top              uno.Card
	Counterclockwise bool
	Rules            uno.Rules
	// HandSize is how many cards each player is dealt. 0 is seven.
	HandSize int
	// Teams lists the players who win together.
	Teams [][]ID
	// Readings are what is known of some players: each one's chance, from 0 to 1, to be an expert.
	// Every request carries them. [Table.NextLeg] fills them in.
	Readings map[ID]float64
}

// Table follows one game under the backend's own player ids, and builds the request of any player:
// seats, direction, debt, discards, history and known cards.
//
// It records what it is told and does not referee, so a rule that the service lacks does it no harm.
// A report that fails changes nothing. A request holds nothing that its player could not know.
// A Table is not safe for concurrent use.
type Table[ID comparable] struct {
	*record[ID]
	forced bool
}

// record is the game, which a table shares with its Forced twin.
type record[ID comparable] struct {
	game  *track.Table
	rules uno.Rules
	ids   []ID // by the game's numbers
	// expected are the readings that the leg started with, and noted the latest.
	expected, noted map[ID]float64
}

// NewTable starts to follow a game.
func NewTable[ID comparable](setup Setup[ID]) (*Table[ID], error) {
	t := &Table[ID]{record: &record[ID]{rules: setup.Rules}}
	deal := track.Setup{Top: setup.Top, Counterclockwise: setup.Counterclockwise, Rules: setup.Rules, HandSize: setup.HandSize}
	for _, id := range setup.Players {
		if slices.Contains(t.ids, id) {
			return nil, fmt.Errorf("player %v is at the table already", id)
		}
		t.ids, deal.Players = append(t.ids, id), append(deal.Players, fmt.Sprint(id))
	}
	for id, expert := range setup.Readings {
		if !(expert >= 0 && expert <= 1) {
			return nil, fmt.Errorf("the reading of player %v is %v, which is not between 0 and 1", id, expert)
		}
	}
	t.expected = maps.Clone(setup.Readings)
	t.noted = t.expected
	var err error
	for _, team := range setup.Teams {
		numbers := make([]int, len(team))
		for i, id := range team {
			if numbers[i], err = t.find(id); err != nil {
				return nil, err
			}
		}
		deal.Teams = append(deal.Teams, numbers)
	}
	if t.game, err = track.New(deal); err != nil {
		return nil, err
	}
	return t, nil
}

// Request returns the request of the player to move, who holds hand. Set any other field on it.
// The table remembers the hand, so that the player still knows those cards after a swap.
//
// A player who has just laid a card is asked what it leaves open: its colour, its run or its swap.
func (t *Table[ID]) Request(id ID, hand []uno.Card) (*unov1.RankMovesRequest, error) {
	return t.request(id, hand, func(v *uno.View, p int) error { return t.told().View(v, p, hand) })
}

// JumpRequest is [Table.Request] for a player who may jump in, while it is mover's turn.
func (t *Table[ID]) JumpRequest(id, mover ID, hand []uno.Card) (*unov1.RankMovesRequest, error) {
	m, err := t.find(mover)
	if err != nil {
		return nil, err
	}
	return t.request(id, hand, func(v *uno.View, p int) error { return t.told().JumpView(v, p, m, hand) })
}

func (t *Table[ID]) request(id ID, hand []uno.Card, look func(v *uno.View, player int) error) (*unov1.RankMovesRequest, error) {
	p, err := t.find(id)
	if err != nil {
		return nil, err
	}
	var v uno.View
	if err := look(&v, p); err != nil {
		return nil, err
	}
	if !t.game.Knows(p, hand) {
		if err := t.Reveal(id, id, hand...); err != nil {
			return nil, err
		}
	}
	readings, err := t.seatReadings(p)
	if err != nil {
		return nil, err
	}
	return &unov1.RankMovesRequest{State: wire.StateProto(&v), Rules: wire.RulesProto(t.rules), Readings: readings}, nil
}

// PlayerAt returns who sits in a seat of asker's request or response, such as the target of a 7.
func (t *Table[ID]) PlayerAt(asker ID, seat int) (id ID, err error) {
	p, err := t.find(asker)
	if err != nil {
		return id, err
	}
	if p, err = t.game.PlayerAt(p, seat); err != nil {
		return id, err
	}
	return t.ids[p], nil
}

// Log returns the game so far, for a review or to be saved. Its ids are as [fmt.Sprint] writes them.
// It shows the hands of those who asked, and whatever else was reported. A game of more than 10,000
// reports has none.
func (t *Table[ID]) Log() (*unov1.GameLog, error) {
	log, err := t.game.Log()
	if err != nil {
		return nil, err
	}
	return wire.LogProto(log), nil
}

// Forced returns the same table, for reports of what a player did not choose: a timer's draw, or a colour
// that the backend picked. Those are no evidence of a hand or of skill, and get no grade in a review.
//
//	err := table.Forced().Draw("ann", card)
func (t *Table[ID]) Forced() *Table[ID] { return &Table[ID]{record: t.record, forced: true} }

// told is the game, ready for a report through this table.
func (t *Table[ID]) told() *track.Table {
	t.game.Force(t.forced)
	return t.game
}

// as calls f with a player's number.
func (t *Table[ID]) as(id ID, f func(player int) error) error {
	p, err := t.find(id)
	if err != nil {
		return err
	}
	return f(p)
}

func (t *Table[ID]) find(id ID) (int, error) {
	p := slices.Index(t.ids, id)
	if p < 0 {
		return p, fmt.Errorf("player %v is not at the table", id)
	}
	return p, nil
}
