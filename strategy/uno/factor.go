package uno

// Factor is one statement of an explanation, with all that it takes to word it in any language.
// Its Kind says which of the other fields count. Seats are counted from the asker.
type Factor struct {
	Kind FactorKind
	// Move is the move that it speaks of, and Other the one that this is compared with.
	Move, Other Move
	Seat        int
	Color       Color
	Card        Card
	Count       int
	// Chance and OtherChance are estimates, from 0 to 1.
	Chance, OtherChance float64
	// Gap and Margin are in the unit of the scores.
	Gap, Margin float64
}

// FactorKind is what a [Factor] says.
type FactorKind uint8

// The kinds of factor. An explanation starts with one of the first four.
const (
	NoFactor FactorKind = iota
	// FactorLeads: Move is ahead of Other by Gap, which is more than the Margin.
	FactorLeads
	// FactorTossUp: Move is ahead of Other by Gap, which is within the Margin: either may be the better.
	FactorTossUp
	// FactorOnlyMove: Move is the only one, or every other is held back.
	FactorOnlyMove
	// FactorHeldBack: Other comes first whatever Move is worth: a natural player would not make Move, or waiting could go on for ever.
	FactorHeldBack
	// FactorGoesOut: Move is proven to win the leg, in Count moves.
	FactorGoesOut
	// FactorHandsOver: After Move, Seat can go out with its last card, which is known to be Card.
	FactorHandsOver
	// FactorKnockedOut: Move takes so many cards that the asker is out.
	FactorKnockedOut
	// FactorStops: Move keeps the turn from Seat, who has it after Other and holds Count cards.
	FactorStops
	// FactorTakesHand: Move brings in a hand of Count cards: that of Seat, or with Seat 0 a newly dealt one.
	FactorTakesHand
	// FactorPutsDebt: Move makes Seat owe Count cards.
	FactorPutsDebt
	// FactorKeepsTurn: After Move the asker moves again, with Count cards that can follow.
	FactorKeepsTurn
	// FactorSparesTeammate: Move costs the teammate in Seat neither cards nor a turn, and Other does.
	FactorSparesTeammate
	// FactorKeeps: Move keeps Card, which does more than a number does, and which Other spends.
	FactorKeeps
	// FactorKeepsBridge: Move keeps Card, which Other spends, and whose rank the hand has in Color too.
	FactorKeepsBridge
	// FactorStuck: After Move, Seat has nothing to play with Chance. Whoever follows Other has nothing with OtherChance.
	FactorStuck
	// FactorDrewOn: Move leaves Color in force, on which Seat drew Count plays ago. Since then it has played that colour only
	// with a card just drawn.
	FactorDrewOn
	// FactorChose: Move leaves Color in force, which Seat named or changed to Count plays ago.
	FactorChose
	// FactorHoldsColor: Move leaves Color in force, with Count cards of it in the hand.
	FactorHoldsColor
	// FactorKeepsColors: After Move the hand has Count colours, and after Other it has none of Color.
	FactorKeepsColors
	// FactorShedsCard: Move leaves Count cards, which is fewer than Other does.
	FactorShedsCard
	// FactorShedsPoints: Move takes Count points out of the hand, which is more than Other does.
	FactorShedsPoints
	// FactorNoHurry: Move waits, and no other player holds fewer than Count cards.
	FactorNoHurry
	// FactorMayDraw: Move draws a card, which is a wild or an action card with Chance.
	FactorMayDraw
	// FactorCatchesBluff: Move challenges a +4, which is a bluff with Chance.
	FactorCatchesBluff
	// FactorNothingPlays: Move lays no card, and none may be laid.
	FactorNothingPlays
	// FactorOnlyCard: Move lays the only card that may be laid.
	FactorOnlyCard
	// FactorAlike: Move and Other lay number cards of one colour, and no other factor favours Move.
	FactorAlike
	// FactorNearlyOut: Seat, of whom an earlier factor speaks, holds only Count cards.
	FactorNearlyOut
	// FactorTeammateGoesOut: After Move, the teammate in Seat can go out with its last card, which is known to be Card.
	FactorTeammateGoesOut
	// FactorFeedsTeammate: Move gives the turn to the teammate in Seat, and Other gives it to an opponent.
	FactorFeedsTeammate
	// FactorSuitsTeammate: Move leaves Color in force, which the teammate in Seat lacks with Chance. It lacks the colour of
	// Other with OtherChance.
	FactorSuitsTeammate
	// FactorLosesHand: Move trades the hand for one of Count cards, which is more than Other leaves before any draw.
	FactorLosesHand
	// FactorSkips: Move costs Seat its turn, and Other does not.
	FactorSkips
	// FactorDelays: Seat holds Count cards, the fewest of any opponent, and its turn comes later after Move than after Other.
	FactorDelays
	// FactorBluffs: Move is a +4 that a challenge would catch.
	FactorBluffs
	// FactorLaysRun: Move lays the first of Count cards that can go in this turn, with one of Color last.
	FactorLaysRun
	// FactorKeepsRun: Move keeps Count cards that can go in one turn, of which Other lays Card.
	FactorKeepsRun
	// FactorShedsTwin: Move lays Card, of which the hand has another.
	FactorShedsTwin
	// FactorShedsLoner: Move lays the hand's only card of Color, and Other does not empty a colour.
	FactorShedsLoner
	// FactorKeepsOptions: The cards that Move keeps can follow the share Chance of the unseen coloured cards, and those of Other
	// OtherChance.
	FactorKeepsOptions
	// FactorRareNumber: Move lays Card, whose number Count unseen cards of other colours have. More have the number of Other.
	FactorRareNumber
	// FactorHoldsAction: Move leaves Color in force, in which the hand has the action card Card.
	FactorHoldsAction
	// FactorLacksColor: Move leaves Color in force, which Seat lacks with Chance. It lacks the colour of Other with OtherChance.
	FactorLacksColor
	// FactorScarceColor: Move leaves Color in force, of which Count cards are unseen. More are of the colour of Other.
	FactorScarceColor
	// FactorSafeColor: Move leaves Color in force, of which Count action cards are unseen. More are of the colour of Other.
	FactorSafeColor
	// FactorShedsColor: Move lays Count cards of Color at once.
	FactorShedsColor
	// FactorSpins: Move is a Roulette or a Wild Draw Colour, for which Seat takes cards and misses the turn.
	FactorSpins
	// FactorPlentifulColor: Move names Color for a Roulette, and Count cards of it are unseen. Fewer are of the colour of Other.
	FactorPlentifulColor
	// FactorKnocksOut: Move makes Seat owe Count cards, which is enough to knock it out.
	FactorKnocksOut
	// FactorRebounds: Move makes the asker owe Count cards.
	FactorRebounds
	// FactorGivesAway: Move lays the last card, and passes the empty hand to Seat, who wins.
	FactorGivesAway
	// FactorFlipBlocks: Move is a Flip that brings Color up, of which Seat has none on the other side.
	FactorFlipBlocks
	// FactorFlipGains: Move is a Flip, after which the hand has Count action cards and wilds that are known, more than now.
	FactorFlipGains
	// FactorFlipDisarms: Move is a Flip, which turns away the Card that Seat is known to hold.
	FactorFlipDisarms
	// FactorFlipHarmless: Move is a Flip, and Seat has nothing but numbers on the other side.
	FactorFlipHarmless
	// FactorFlipArms: Move is a Flip, which gives Seat the Card that one of its backs shows.
	FactorFlipArms
	// FactorFlipCosts: Move is a Flip, which turns away the asker's Card.
	FactorFlipCosts
	// FactorDrawsKnown: Move draws a card whose back makes it Card with Chance.
	FactorDrawsKnown
	// FactorDrawsBack: Move draws a card that has Card on its back.
	FactorDrawsBack
	// FactorLeftColor: Move leaves Color in force, from which Seat changed away Count plays ago, and which it has not played since.
	FactorLeftColor
	// FactorFollowed: Move leaves Color in force, with which Seat followed suit Count plays ago, in its latest play.
	FactorFollowed
	// FactorFitsKnown: After Move, Seat can play Card, which it is known to hold. After Other it can play no known card.
	FactorFitsKnown
	// FactorOutdone: The main reason holds only against the verdict's Other, since Move, a third one, does better by it still.
	FactorOutdone
	// FactorDrewOnRank: Move lays Card, on whose number Seat drew Count plays ago, and which it has not played since.
	FactorDrewOnRank
	// FactorTakesCard: Move brings in the hand of Seat, which is known to hold Card.
	FactorTakesCard

	// LastFactor is the highest kind that there is.
	LastFactor = FactorKind(iota - 1)
)
