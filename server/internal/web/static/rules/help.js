// The rules in players' words. The service decides what they do.

/** By preset: its name and, for a whole game, a line about it. @type {Record<string, string[]>} */
export const PRESETS = {
	classic: ["Classic", "The plain game, with no house rule."],
	official: ["Official", "A +4 may be a bluff, and be challenged."],
	party: ["Party", "Stack your debts, swap on 7, pass hands on 0."],
	"no-mercy": ["No Mercy", "Up to +10, and out at 25 cards."],
	flip: ["Flip", "Every card has a dark side, and a Flip turns them all."],
	"wild-four-any-time": ["+4 at any time"],
	"stack-any-color": ["Stack any colour"],
	"multi-play": ["Runs of a number"],
	"identical-play": ["Runs of the same card"],
	"deck-112": ["112 cards, with Shuffle Hands"],
	"deck-112-swap": ["112 cards, with Swap Hands"],
};

/** By group, then by field of Rules: a label and a line of help. @type {Record<string, Record<string, string[]>>} */
export const SWITCHES = {
	"Draw cards": {
		stacking: ["Stacking", "Answer a draw card with another, and the next player owes both."],
		wildDrawFour: ["Playing a +4", "With a challenge, a caught bluffer takes the cards, and a wrong challenger two more."],
		challengeStacked: ["Challenge a stacked +4", "It may be a bluff too, and the whole debt is at stake."],
		reverseDeflects: ["Reverse sends a debt back", "Lay one in place of taking the cards."],
		skipDeflects: ["Skip sends a debt on", "Lay one in place of taking the cards."],
		deflectNeedsMatch: ["Only if it matches", "That Reverse or Skip must play on the top card."],
		deflectionEndsStacking: ["No stacking after that", "Only another Reverse or Skip answers a debt that was sent on."],
		victimKeepsTurn: ["Play after taking a debt", "Taking the cards does not cost the turn."],
	},
	Drawing: {
		afterDraw: ["After drawing", "What you may do in the rest of that turn."],
		drawUntilPlayable: ["Draw until a card plays", "One card is not enough if it does not fit."],
		forcedPlay: ["Play if you can", "Nobody draws or passes while holding a card that plays."],
		handLimit: ["Largest hand", "Nobody draws beyond so many cards. Leave it empty for no limit."],
		knockoutAt: ["Knockout", "Whoever reaches so many cards is out. Leave it empty for never."],
		knockoutAfterDebt: ["Knockout only after the whole debt", "Otherwise the rest of it lapses."],
		knockoutSetsAside: ["Set that hand aside", "Its cards come back only with the next reshuffle."],
		knockoutPoints: [
			"Points for a knockout",
			"What the winner scores for each player who is out. Leave it empty to count their cards.",
		],
	},
	Playing: {
		multiPlay: ["Runs", "Lay several number cards in one turn."],
		jumpIn: ["Jump in", "Lay the twin of the top card out of turn. Play goes on from you."],
		sevenZero: ["Seven-zero", "Both of the next two."],
		sevenSwaps: ["7 swaps hands", "Its player picks whom with."],
		zeroRotates: ["0 passes the hands on", "Every hand moves one seat along."],
		optionalSwap: ["A swap is optional", "Its player may keep the hand."],
		reverseNeverSkips: ["Reverse never skips", "Between two players it hands the turn over."],
		reverseFourHitsOpponent: ["Reverse +4 hits the opponent", "Between two players, its own player does not owe."],
		noWildOnWild: ["No wild on a wild", "Not even to stack a +4."],
	},
	"Going out": {
		noWildFinish: ["Not on a wild", "A wild cannot be your last card."],
		noActionFinish: ["Not on an action card", "Nor can a coloured card without a number."],
		noDrawFinish: ["Not on a draw card", "Nor can a card that makes somebody draw."],
		finishCancelsDebt: ["Nobody draws for a last card", "Otherwise its victim does, and those cards score."],
		lastZeroRotates: ["A last 0 passes the hands on", "The next player gets the empty hand, and wins."],
	},
	Cards: {
		flip: ["Flip", "Play with its 112 cards of two faces, in place of the deck below."],
		hiddenBacks: ["Hidden backs", "In Flip, the other hands and the deck do not show theirs."],
		decks: ["Decks", "How many are shuffled together. Leave it empty for as few as will do."],
	},
};

/** By rank: what a card does, unless that is only to make a debt. @type {Record<string, string>} */
export const EFFECTS = {
	RANK_SKIP_ALL: "You move again.",
	RANK_DISCARD_ALL: "All your other cards of its colour go with it.",
	RANK_WILD_REVERSE_FOUR: "Play turns round, and the next player owes four. Between two, that is you.",
	RANK_WILD_ROULETTE: "The next player names a colour, and takes cards until it turns up.",
	RANK_WILD_SWAP: "Exchange hands with a player of your choice.",
	RANK_WILD_SHUFFLE: "All hands are pooled, and dealt out again.",
	RANK_WILD_BLANK: "It only names a colour.",
	RANK_FLIP: "Both piles and every hand turn over, and play goes on by the other faces.",
	RANK_WILD_DRAW_COLOR: "You name a colour, and the next player draws until it comes.",
};

/** By value of an enum. @type {Record<string, string>} */
export const VALUES = {
	STACKING_NONE: "None",
	STACKING_DRAW_TWO_ONLY: "+2 on +2",
	STACKING_SAME_CARD: "A draw card on its own kind",
	STACKING_SAME_OR_HIGHER: "On its own kind, or on a lower one",
	STACKING_ANY: "Also +2 of the named colour on +4",
	STACKING_ANY_COLOR: "Any draw card on any other",
	STACKING_BY_VALUE: "Any that is worth at least the last",
	WILD_DRAW_FOUR_RESTRICTED: "Only without the colour in force",
	WILD_DRAW_FOUR_ANY_TIME: "At any time",
	WILD_DRAW_FOUR_LAST_RESORT: "Only when nothing else plays",
	WILD_DRAW_FOUR_CHALLENGE: "At any time, but open to a challenge",
	AFTER_DRAW_MAY_PLAY: "Play the drawn card, or keep it",
	AFTER_DRAW_MUST_PLAY: "Play the drawn card if it fits",
	AFTER_DRAW_PLAY_ANY: "Play any card, or pass",
	AFTER_DRAW_TURN_ENDS: "The turn is over",
	MULTI_PLAY_NONE: "None",
	MULTI_PLAY_IDENTICAL: "Copies of the same card",
	MULTI_PLAY_SAME_NUMBER: "The same number in any colour",
};
