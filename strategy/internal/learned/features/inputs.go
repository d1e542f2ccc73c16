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

	inBrisk  = declare("brisk", 1+2*16, 2)                                            // the style, and with it: no card was laid × own cards
	inTraits = declare("traits", int(belief.Traits)*belief.Leans, int(belief.Traits)) // trait × how far the opponent leans to it, between two
)

// These are true only with No Mercy's cards. A classic model has no rows for them. Room is
// the cards left to a knockout, a gap is the mover's cards less another's, and a grade is a draw card's by its value.
var (
	inLaterRule  = Mercy.declare("laterRule", 8, 8)                     // one for each further rule in force
	inUnseenArms = Mercy.declare("unseenArms", int(arms)*12, int(arms)) // sort of card × its share of the unseen cards
	inWideRace   = Mercy.declare("wideRace", 2*sizes*sizes, 1)          // own turn again × own cards × the next player's
	inGrades     = Mercy.declare("grades", grades*3, grades)            // grade × own cards of it
	inBest       = Mercy.declare("best", (grades+1)*6, 1)               // the best grade held × own draw cards
	inShield     = Mercy.declare("shield", (grades+1)*rooms, 1)         // the same × own room
	inFirepower  = Mercy.declare("firepower", 8*rooms, 1)               // the sum of own draw cards × the next player's room
	inReady      = Mercy.declare("ready", 2*(grades+1)*rooms, 1)        // own turn again × the best grade that plays × their room
	inOddWilds   = Mercy.declare("oddWilds", 3*3, 1)                    // own draw cards that reverse × Roulettes
	inTraders    = Mercy.declare("traders", 3*3*gaps, 1)                // own cards that swap × that rotate × the gap to the shortest hand
	inTradeReady = Mercy.declare("tradeReady", 2*2*gaps, 1)             // own turn again × one of them plays × that gap
	inSlotTrade  = Mercy.declare("slotTrade", 4*4, 4)                   // slot × a card that swaps × one that rotates
	inSlotShed   = Mercy.declare("slotShed", 4*8, 4)                    // slot × the cards that can be shed in it
	inSlotArms   = Mercy.declare("slotArms", 4*3*3, 4)                  // slot × cards that skip everyone × the best grade
	inLean       = Mercy.declare("lean", sizes*4, 1)                    // own cards after all shedding × the turns that it takes
	inOwed       = Mercy.declare("owed", 2*12, 1)                       // the mover owes × the debt
	inRaised     = Mercy.declare("raised", 2*grades*(grades+1), 1)      // the mover owes × the grade on top × the best held
	inMargin     = Mercy.declare("margin", 2*margins*8, 1)              // the mover owes × the debtor's room after it × its answers
	inReturn     = Mercy.declare("return", margins*2*4, 1)              // own room if it comes back × an own answer × theirs
	inTheirArms  = Mercy.declare("theirArms", grades*8, grades)         // grade × the next player's cards of it or higher
	inTheirFire  = Mercy.declare("theirFire", 8*rooms, 1)               // the sum of their draw cards × own room
	inTheirTrade = Mercy.declare("theirTrade", 2*8*gaps, 2)             // it plays × their cards that move the hands × the gap
	inTheirShed  = Mercy.declare("theirShed", 4*sizes, 1)               // their cards that shed × all their cards
	inCornered   = Mercy.declare("cornered", 8*rooms, 1)                // the chance that they cannot follow × their room
	inSpun       = Mercy.declare("spun", rooms, 1)                      // the room of a Roulette's victim
	inRisk       = Mercy.declare("risk", 3*odds, 1)                     // a draw that must or need not be, or a Roulette × the chance of a knockout
	inHaul       = Mercy.declare("haul", 2*8, 1)                        // a draw or a Roulette × the cards that it brings
	inUnsure     = Mercy.declare("unsure", 2*6, 2)                      // the next player's hand or the one taken × its cards that are not known
	inSeatSize   = Mercy.declare("seatSize", 2*sizes, 2)                // second or last seat × its cards
	inShortest   = Mercy.declare("shortest", sizes*sizes/2, 1)          // the shortest other hand × own cards
	inBehind     = Mercy.declare("behind", 2*gaps, 1)                   // an own card rotates × the gap to the last seat
	inLongest    = Mercy.declare("longest", rooms, 1)                   // the least room of another seat
)

// These are true only in UNO Flip. A power is a sort of card that does more than a number does, and "their" cards are the
// next player's.
var (
	inSide        = Flip.declare("side", 2*2*2, 1)                                 // side × backs are seen × the pairing is known
	inSideRace    = Flip.declare("sideRace", 2*11*11, 1)                           // side × own cards × theirs
	inTurnRace    = Flip.declare("turnRace", 2*9*9, 1)                             // own turn again × own cards that hand the turn over × theirs
	inPowers      = Flip.declare("powers", 4*2*int(powers)*amounts, 4*int(powers)) // own or their hand, in play or behind × side × power × its cards
	inSlotFlip    = Flip.declare("slotFlip", 2*4, 4)                               // side × a slot with an own Flip
	inGuessed     = Flip.declare("guessed", 4*4, 1)                                // their cards that are not certain × those of which nothing is seen
	inBlocked     = Flip.declare("blocked", 2*4*8, 1)                              // own turn again × their cards × the chance that none plays
	inReplies     = Flip.declare("replies", 2*int(replies)*3*4, int(replies))      // side × sort of card × their cards × the chance that they can lay one
	inTheirSlot   = Flip.declare("theirSlot", 4*2*4, 8)                            // slot × they can bring it into force, or hold a power in it × the chance of that
	inExposed     = Flip.declare("exposed", 5*5, 1)                                // own cards × the chance that they can leave the mover nothing to lay
	inBlockers    = Flip.declare("blockers", 6*6*2, 1)                             // own cards that leave them nothing to lay × the others × one of the first follows the top card
	inDeckPower   = Flip.declare("deckPower", 2*2*2*int(powers)*2, 2*int(powers))  // the next card's face or back × the mover draws it × side × power × it is likely
	inDeckFits    = Flip.declare("deckFits", 2*3*5, 1)                             // the mover draws it × the chance that they are blocked × the chance that it plays
	inDeckSlot    = Flip.declare("deckSlot", 2*4*2, 4)                             // the mover draws it × slot × it is likely to have that colour
	inDeckBlocks  = Flip.declare("deckBlocks", 2*3, 1)                             // it plays × the chance that it would leave them nothing to lay
	inToColor     = Flip.declare("toColor", 4, 1)                                  // the chance that the first card ends a draw to a colour
	inUpcoming    = Flip.declare("upcoming", 4*4*3, 1)                             // who holds a Flip × the chance that they cannot follow what it brings up × that the mover cannot
	inSeatBlocked = Flip.declare("seatBlocked", 2*3*5, 2)                          // second or last seat × its cards × the chance that none plays
	inSeatPowers  = Flip.declare("seatPowers", 2*2*int(powers)*3, 2*int(powers))   // that seat × side × power × its cards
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
