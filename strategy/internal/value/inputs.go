package value

import "github.com/unostrat/unostrat/strategy/internal/belief"

// The network's inputs are facts about the table just after a move, as the mover sees it. Each is
// true or false, and each group below has at most one that is true. No input names a colour or a
// number: colours come as slots, the one in force first and the rest by how many the mover holds.
//
// A group's constant is its first input; the next constant adds its size. The order is part of the
// model format.
const (
	inPhase      = 0                             // phase × own cards
	inTable      = inPhase + int(phases)*7       // recall × seats
	inRule       = inTable + 3*7                 // one for each house rule in force
	inSize       = inRule + 20                   // own cards
	inRace       = inSize + 31                   // own turn again × own cards × the next player's
	inWilds      = inRace + 2*13*13              // Wilds × +4s × other cards
	inWildRace   = inWilds + 3*3*7               // both wilds × the next player's cards
	inPath       = inWildRace + 4*7              // turns to go out × dead ends on the way
	inSpread     = inPath + 10*4                 // ranks held × colours held
	inDanger     = inSpread + 9*5                // unseen action cards of the colour in force
	inTop        = inDanger + 7                  // kind of top card × slots that hold its rank
	inUnseenWild = inTop + 4*8                   // Wilds × +4s
	inDeck       = inUnseenWild + 5*5            // cards left to draw
	inOuts       = inDeck + 12                   // own cards × unseen cards that a short hand follows by rank
	inDebt       = inOuts + 3*13                 // the next player's debt × own cards to stack
	inAnswer     = inDebt + 6*3                  // the chance that the next player cannot stack
	inBluff      = inAnswer + 8                  // a +4 open to challenge is a bluff × own cards
	inGuilt      = inBluff + 2*8                 // the chance that a challenge fails
	inPoints     = inGuilt + odds                // own points, when playing for them
	inLinks      = inPoints + 40                 // pair of slots × numbers in common × an action in common
	inHeld       = inLinks + 6*3*2               // slot × numbers × actions
	inActions    = inHeld + 4*7*4                // slot × Skips × Reverses × Draw Twos
	inShare      = inActions + 4*27              // slot × its share of the unseen cards
	inLacks      = inShare + 4*16                // slot × the chance that the next player lacks it
	inExpected   = inLacks + 4*odds              // slot × how many the next player is expected to hold
	inMark       = inExpected + 4*8              // slot × the next player's mark on it
	inImage      = inMark + 4*int(belief.Marks)  // slot × the chance, to others, that the mover lacks it
	inNextSize   = inImage + 4*8                 // teammate × the next player's cards
	inStuck      = inNextSize + 2*31             // own turn again × their cards × the chance that they cannot follow
	inNoWild     = inStuck + 2*3*2*odds          // their cards × the chance that they have no wild
	inHabits     = inNoWild + 3*odds             // their early wilds × their surprises
	inOtherSize  = inHabits + 4*4                // role × teammate × cards
	inOtherStuck = inOtherSize + int(roles)*2*11 // role × cards × the chance that they cannot follow
	inThreat     = inOtherStuck + int(roles)*3*8 // the shortest other hand's cards × its distance
	inThreatLack = inThreat + 9*5                // its cards × slot × the chance that it lacks it
	inCrowd      = inThreatLack + 2*4*8          // the mean of the other hands × how many are short
	inTeam       = inCrowd + 12*4                // teammates × the shortest of their hands
	inRun        = inTeam + 3*8                  // breaks in a run of all action cards × other cards × whether one ends it
	inArsenal    = inRun + 3*6*2                 // action cards and +4s
	inReach      = inArsenal + 14                // slot × the action cards that a run from it reaches
	inRichness   = inReach + 4*9                 // the action cards' share of the unseen cards
	inHoard      = inRichness + 16               // the next player's cards × the share of them that may be action cards

	// NumInputs is how many inputs there are.
	NumInputs = inHoard + 4*8
)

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

// Inputs lists the inputs that are true.
type Inputs struct {
	n   int
	set [128]uint16
}

// List returns them in no particular order.
func (in *Inputs) List() []uint16 { return in.set[:in.n] }

func (in *Inputs) add(input int) {
	in.set[in.n&127] = uint16(input)
	in.n++
}

// step is the number of n equal steps that a chance has climbed.
func step(chance float32, n int) int { return min(int(chance*float32(n)), n-1) }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
