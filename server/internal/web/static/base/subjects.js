// What a player calls each field of a request.

import { SWITCHES } from "../rules/help.js";
import { setup } from "./setup.js";
import { kindName } from "./words.js";

/** @param {string} name */
export const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** By path. In a list, # stands for the place of the item. @type {Record<string, string>} */
const SUBJECTS = {
	state: "the position",
	"state.hand": "the hand",
	"state.hand[]": "the # card of the hand",
	"state.top_card": "the top card",
	"state.active_color": "the colour",
	"state.opponent_hand_sizes": "the list of opponents",
	"state.opponent_hand_sizes[]": "the # opponent",
	"state.pending_draw": "the debt",
	"state.drawn_card": "the card just drawn",
	"state.previous_color": "the colour under the top card",
	"state.color_choice": "naming a colour",
	"state.swap_choice": "choosing a swap",
	"state.continuing": "going on with a run",
	"state.seat_to_move": "jumping in",
	"state.must_draw": "drawing on",
	"state.debt_card": "the card that raised the debt",
	"state.history": "the game so far",
	"state.discard_pile": "the discard pile",
	"state.known_cards": "a card that you have seen",
	"state.teammate_seats": "your team",
	"state.backs": "the list of backs",
	"state.backs[]": "an opponent's list of backs",
	"state.dark": "the dark side",
	"state.deck_back": "the back on the deck",
	"state.direction": "the direction",
	style: "the style",
	evaluator: "the evaluator",
	opposition: "the kind of opponents",
	objective: "what you play for",
	seed: "the link's seed",
	reading: "the bots' reading of you",
	legs_played: "the number of legs",
	rules: "the set of rules",
	"rules.preset": "the set of rules",
	"rules.deck": "the deck",
	match: "the score of the match",
	"match.target": "the length of the match",
	"moves[]": "the # move of this link",
	bots: "the setting of the bots",
	budget: "the length of the search",
	log: "the log",
	"log.entries[]": "the # entry of the log",
	"log.dealt[]": "the # dealt hand of the log",
	"log.players": "the log's list of players",
	"log.first_card": "the log's first card",
	players: "the player to review",
};

const ENDINGS = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd", other: "th" });

/** @param {number} n */
const ordinal = (n) => n + ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(n)];

/** @param {string} path */
function ruleNamed(path) {
	const rule = Object.values(SWITCHES)
		.flatMap(Object.entries)
		.find(([name]) => path === `rules.${snake(name)}`);
	const kind = setup.kinds.find(({ field }) => path === `rules.deck.${snake(field)}`);
	return rule
		? `the rule “${rule[1][0]}”`
		: kind && `the number of ${kind.field === "numbers" ? "1 to 9" : kindName(kind.card)} cards`;
}

/** @param {string} path */
function known(path) {
	const place = Number(/\[(\d+)\]$/.exec(path)?.[1]) + 1;
	const key = path.replace(/\[\d+\]/g, "[]");
	return Object.hasOwn(SUBJECTS, key) ? SUBJECTS[key].replace("#", ordinal(place)) : ruleNamed(path);
}

/** A path such as state.hand[1], or the last name of one. What has no name here is called by the nearest thing that holds it, but
 * a log's fields keep theirs, since its reader has the file to mend. @param {string} path @returns {string} */
export function subjectOf(path) {
	const name = known(path) ?? known(`rules.${path}`) ?? known(`state.${path}`);
	const [, holder, last] = /^(.+?)(?:\.([^.[]+)|\[\d+\])$/.exec(path) ?? [];
	if (name || !holder) return name ?? `“${path}”`;
	return last && path.startsWith("log.") ? `“${last}” in ${subjectOf(holder)}` : subjectOf(holder);
}
