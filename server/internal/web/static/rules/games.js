// The whole games that the page offers, by preset.

/** `cards` stand for the game, the last one best. `opening` is a position to start from, as in a link.
 * @typedef {{cards: string[], opening: Fields}} Game */

const CLASSIC = { hand: "R7, R-Draw2, G-Draw2, G2, B5, Y9, Wild", top: "R5", opponents: "2, 6, 4" };

/** @type {Record<string, Game>} */
export const GAMES = {
	classic: { cards: ["R3", "Y-Skip", "G8", "B-Reverse", "Wild"], opening: CLASSIC },
	official: { cards: ["R5", "Y2", "G-Skip", "B-Draw2", "Wild-Draw4"], opening: CLASSIC },
	party: { cards: ["R-Draw2", "Y-Draw2", "Wild-Draw4", "G0", "B7"], opening: CLASSIC },
	"no-mercy": {
		cards: ["R-SkipAll", "Y-DiscardAll", "Wild-Roulette", "B-Draw4", "Wild-Draw10"],
		opening: { hand: "R7, R-DiscardAll, R-Draw4, G2, B5, Y-SkipAll, Wild-Draw6", top: "R5", opponents: "2, 16, 9" },
	},
	flip: {
		cards: ["Pink-SkipAll", "Teal-Draw5", "Orange-7", "Wild-DrawColor", "Purple-Flip"],
		opening: {
			hand: "R7/Orange-1, R-Flip/Pink-8, R-Draw1/Pink-3, G2/Teal-Draw5, B5/Pink-9, Wild/Teal-3",
			top: "R5",
			opponents: "2, 4",
			backs: "Pink-SkipAll, Wild; Teal-2, Teal-7, Orange-5, Purple-Flip",
			deck: "Purple-4",
		},
	},
};
