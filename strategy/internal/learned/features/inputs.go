package features

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/uno"
)

// The groups of inputs, each with its size and the most of it that can be true at once. A variable
// holds its group's first input.
//
// A stored model finds its groups by name and size, in any order. So a group that changes its size or
// its meaning needs a step in the migration.
var (
	inPhase      = declare("phase", int(phases)*7, 1)       // phase × own cards
	inTable      = declare("table", 3*7, 1)                 // recall × seats
	inRule       = declare("rule", 20, 11)                  // one for each house rule in force
	inSize       = declare("size", 31, 1)                   // own cards
	inRace       = declare("race", 2*13*13, 1)              // own turn again × own cards × the next player's
	inWilds      = declare("wilds", 3*3*7, 1)               // Wilds × +4s × other cards
	inWildRace   = declare("wildRace", 4*7, 1)              // both wilds × the next player's cards
	inPath       = declare("path", 10*4, 1)                 // turns to go out × dead ends on the way
	inSpread     = declare("spread", 9*5, 1)                // ranks held × colours held
	inDanger     = declare("danger", 7, 1)                  // unseen action cards of the colour in force
	inTop        = declare("top", 4*8, 1)                   // kind of top card × slots that hold its rank
	inUnseenWild = declare("unseenWild", 5*5, 1)            // Wilds × +4s
	inDeck       = declare("deck", 12, 1)                   // cards left to draw
	inOuts       = declare("outs", 3*13, 1)                 // own cards × unseen cards that a short hand follows by rank
	inDebt       = declare("debt", 6*3, 1)                  // the next player's debt × own cards to stack
	inAnswer     = declare("answer", 8, 1)                  // the chance that the next player cannot stack
	inBluff      = declare("bluff", 2*8, 1)                 // a +4 open to challenge is a bluff × own cards
	inGuilt      = declare("guilt", odds, 1)                // the chance that a challenge fails
	inPoints     = declare("points", 40, 1)                 // own points, when playing for them
	inLinks      = declare("links", 6*3*2, 6)               // pair of slots × numbers in common × an action in common
	inHeld       = declare("held", 4*7*4, 4)                // slot × numbers × actions
	inActions    = declare("actions", 4*27, 4)              // slot × Skips × Reverses × Draw Twos
	inShare      = declare("share", 4*16, 4)                // slot × its share of the unseen cards
	inLacks      = declare("lacks", 4*odds, 4)              // slot × the chance that the next player lacks it
	inExpected   = declare("expected", 4*8, 4)              // slot × how many the next player is expected to hold
	inMark       = declare("mark", 4*int(belief.Marks), 4)  // slot × the next player's mark on it
	inImage      = declare("image", 4*8, 4)                 // slot × the chance, to others, that the mover lacks it
	inNextSize   = declare("nextSize", 2*31, 1)             // teammate × the next player's cards
	inStuck      = declare("stuck", 2*3*2*odds, 1)          // own turn again × their cards × the chance that they cannot follow
	inNoWild     = declare("noWild", 3*odds, 1)             // their cards × the chance that they have no wild
	inHabits     = declare("habits", 4*4, 1)                // their early wilds × their surprises
	inOtherSize  = declare("otherSize", int(roles)*2*11, 3) // role × teammate × cards
	inOtherStuck = declare("otherStuck", int(roles)*3*8, 3) // role × cards × the chance that they cannot follow
	inThreat     = declare("threat", 9*5, 1)                // the shortest other hand's cards × its distance
	inThreatLack = declare("threatLack", 2*4*8, 4)          // its cards × slot × the chance that it lacks it
	inCrowd      = declare("crowd", 12*4, 1)                // the mean of the other hands × how many are short
	inTeam       = declare("team", 3*8, 1)                  // teammates × the shortest of their hands
	inChain      = declare("run", 3*6*2, 1)                 // breaks in a chain of all action cards × other cards × whether one ends it
	inArsenal    = declare("arsenal", 14, 1)                // action cards and +4s
	inReach      = declare("reach", 4*9, 4)                 // slot × the action cards that a chain from it reaches
	inRichness   = declare("richness", 16, 1)               // the action cards' share of the unseen cards
	inHoard      = declare("hoard", 4*8, 1)                 // the next player's cards × the share of them that may be action cards

	inManner     = declare("manner", 4, 4)               // for points, for a place, natural, against mostly casual players
	inPartyRule  = declare("partyRule", 16, 14)          // one for each further rule in force
	inLargeTable = declare("largeTable", len(crowds), 1) // seats, from ten
	inWildShare  = declare("wildShare", 8, 1)            // the wilds' share of the unseen cards
	inDrawShare  = declare("drawShare", 8, 1)            // the draw cards' share of them
	inCover      = declare("cover", 4*odds, 1)           // own cards × the share of unseen cards that the hand can follow
	inLuck       = declare("luck", 2*odds, 1)            // a card plays already × the chance that the one drawn will
	inTurned     = declare("turned", 5*5, 1)             // unseen cards of the top rank, in colours that the hand lacks × in those it holds
	inKnown      = declare("known", 4*4*3, 1)            // the next player's known cards × the others × one follows by colour, or otherwise
	inTheirWilds = declare("theirWilds", 8, 1)           // how many wilds the next player is expected to hold
	inSeatLacks  = declare("seatLacks", 2*4*8, 8)        // second or last seat × slot × the chance that it lacks it
	inSeatWild   = declare("seatWild", 2*3*8, 2)         // that seat × its cards × the chance that it has no wild
	inSeatPair   = declare("seatPair", 6*6*6, 1)         // own cards × the second seat's × the last seat's
	inRoom       = declare("room", 2*10, 2)              // the mover or the next player × the cards left to a limit
	inGroups     = declare("groups", 8*6, 1)             // turns to go out by runs and twins × the cards that they save
	inTwin       = declare("twin", 2*3, 1)               // the top card's twin is held × unseen
	inShields    = declare("shields", 4*4, 1)            // own cards that answer a debt × their unseen share
	inMovers     = declare("movers", 3*3*3, 1)           // own cards that swap × rotate or shuffle × their unseen share
	inGiven      = declare("given", 12*3, 1)             // the hand given away × its wilds
	inTaken      = declare("taken", 2*3*3, 1)            // the hand taken is known × its wilds × its cards of the colour in force
	inWaited     = declare("waited", 2, 1)               // the move is out of turn: a pass, or a play
	inHeavy      = declare("heavy", 10, 1)               // own points in large steps, when playing for them

	inOpposition = declare("opposition", belief.Bands+belief.Tiers, 2) // the opponents' mean reading, finely and coarsely, unless they are experts
	inAlly       = declare("ally", belief.Tiers, 1)                    // the reading of a teammate
	inNextRead   = declare("nextRead", belief.Tiers*3, 1)              // the next player's reading × their cards
	inShown      = declare("shown", 4*4, 1)                            // a wild changed the colour × own turn again × the slot that it left
)

// crowds are the largest tables of each band.
var crowds = [...]int{11, 14, 18, 23, 30, 39, 50, uno.MaxSeats}

// odds is how many steps a chance has.
const odds = 16

// phase is what kind of move was just made.
type phase int

const (
	played phase = iota
	playedAndMovesAgain
	passed
	drawing // the card is not seen yet
	drawingAgain
	tookDebt
	challenging
	swapped // the new hand is not seen yet
	phases
)

// role is how another seat stands to the mover, besides being the next to play.
type role int

const (
	second  role = iota // plays after the next
	skipped             // lost its turn to this move
	last                // plays just before the mover
	roles
)

// step is the number of n equal steps that a chance has climbed.
func step(chance float32, n int) int { return min(int(chance*float32(n)), n-1) }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
