// Package features describes the table just after a move, as the mover sees it, to the network.
//
// Each input is true or false. None names a colour or a number: colours come as slots, the one in
// force first and the rest by how many the mover holds.
package features

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Outlook is what the network was told of the next other player.
type Outlook struct {
	Next int
	// Stuck is the chance that Next holds nothing that matches.
	Stuck float32
}

// Prospect is a move, or a whole run, with the effect that it is taken to have.
type Prospect struct {
	Move   engine.Move
	Effect engine.Effect
	// Run, unless it is empty, is the faces of which every copy is laid. The move's card is the last.
	Run engine.Set
}

// Describer describes the moves of one decision at a time. It does not allocate.
type Describer struct {
	// Outlook is that of the move last described.
	Outlook Outlook

	sight     *belief.Sight
	objective goal.Objective // of the leg
	brisk     bool

	unseen    belief.Unseen
	held      holding
	shares    [engine.Colors]uint64 // the part of each colour's key that no move changes
	dangers   [engine.Colors]int    // the unseen action cards
	constants Inputs
	party     bool // whether any rule needs the inputs of describeParty
	extended  bool // whether the deck needs those of describeExtended
	armory    armory
	faces     faces
	estimates [uno.MaxSeats]belief.Estimate
	estimated uint64 // a bit for each seat whose estimate is made
}

// Look starts on a decision. The sight must not change until the next Look.
func (d *Describer) Look(sight *belief.Sight, g *goal.Goal) {
	d.sight, d.objective, d.brisk, d.estimated = sight, g.LegObjective(), g.Style == goal.Brisk, 0
	d.unseen.Count(sight)
	d.held.count(sight.Hand)
	d.describeTable(g)
}

// Constants are the inputs that no move changes. Describe leaves them out.
func (d *Describer) Constants() *Inputs { return &d.constants }

// Estimate is what the mover believes of a seat's hand before the move.
func (d *Describer) Estimate(seat int) *belief.Estimate {
	if d.estimated>>seat&1 == 0 {
		d.estimated |= 1 << seat
		d.sight.Estimate(seat, &d.unseen, &d.estimates[seat])
	}
	return &d.estimates[seat]
}

// Unseen is the cards that the mover cannot see.
func (d *Describer) Unseen() *belief.Unseen { return &d.unseen }
