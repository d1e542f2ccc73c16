// The service's refusals and warnings are for programmers. Here they get a player's words, and a subject.

import { snake, subjectOf } from "./subjects.js";
import { capital, cardName } from "./words.js";

/** Whole reasons that need other words, and those. @type {[RegExp, string][]} */
const REASONS = [
	[/^is required when the top card is a wild.*/, "is missing: say which one was named for the wild on top"],
	[/^is required, unless a ranking.*/, "is missing"],
	[/^(is|are) required\b/, "$1 missing"],
	[/^(at least one card|a card) is required$/, "needs $1"],
	[/^want a whole number from 0 to 2\^\d+-1, got/, "must be a whole number, 0 or more, not"],
	[/^want (.*), got/, "must be $1, not"],
	[/^unknown value (.*): want/, "cannot be $1: choose from"],
	[/^unknown card ("(?:[^"\\]|\\.)*")/, "is $1, which is no card"],
	[/^unknown field;.*/, "is not a part of a saved game"],
	[/^the deck has no ([^:]*): set rules\.preset to flip.*/, "is $1, which only Flip has"],
	[/^the deck has no ([^:]*): set .*/, "is $1, which the deck of these rules does not have"],
	[/^UNO Flip has no (0|coloured \+2).*/, "cannot go with Flip, which has no $1"],
	[/^UNO Flip has no (.*)/, "is $1, which Flip does not have"],
	[/^(needs|only) the cards of UNO Flip.*/, "is only for Flip"],
	[/^has a colour, and is read as ([^.]*)\..*/, "is read as $1, since this deck has no such card in a colour"],
	[/^(\d+) cards are out of the game under rules\.knockout_at.*/, "has $1 cards, and is knocked out under these rules"],
	[/^a debt needs/, "needs"],
	[/^needs a pending_draw/, "needs a debt"],
	[/^the player of a Roulette names no colour.*/, "is for the victim of a Roulette, and not for its player"],
	[/^counts only under OBJECTIVE_MATCH/, "counts only if you play for the match"],
	[/\. Set \w+ to be sure$/, ""],
	[/; OBJECTIVE_PLACE reviews .*/, ""],
	[/^needs (seven_swaps), seven_zero or a deck with swap_hands/, "needs $1, or a Swap Hands card in the deck"],
];

const QUOTED = /("(?:[^"\\]|\\.)*")/;
const CARD = /\b(?:[RYGB]\d|(?:[RYGB]|Wild|Pink|Teal|Orange|Purple)-\w+)\b/g;
const FIELD = /\b(?:(?:state|rules|log)\.[a-z_.]*[a-z]|[a-z]+(?:_[a-z]+)+)\b/g;
const ENUM_VALUE = /\b(?:EVENT_TYPE|COLOR_CHOICE|[A-Z]+)_([A-Z_]+)\b/g;
const VERB = /^(is|are|needs|must|has|holds|cannot|counts)\b/;

/** @param {string} text without quotes */
const withNames = (text) =>
	text
		.replace(CARD, (code) => cardName({ code }))
		.replace(FIELD, subjectOf)
		.replace(ENUM_VALUE, (_, value) => `“${value.toLowerCase().replaceAll("_", " ")}”`)
		.replace(/\ba the /g, "the ");

/** A sentence on a field of a request. What is in quotes is the caller's own, and stays. @param {string} path @param {string} reason */
export function plainly(path, reason) {
	const [pattern, words] = REASONS.find(([pattern]) => pattern.test(reason)) ?? ["", ""];
	const pieces = reason.replace(pattern, words).split(QUOTED);
	const said = pieces.map((piece, i) => (i % 2 ? piece : withNames(piece))).join("");
	const sentence = path ? `${subjectOf(path)}${VERB.test(said) ? "" : ":"} ${said}` : said;
	return capital(sentence) + (/[.?!]$/.test(sentence) ? "" : ".");
}

/** @param {string} warning which starts with its field */
export function plainWarning(warning) {
	const [, path = "", reason = warning] = /^([\w.[\]]+): (.*)$/s.exec(warning) ?? [];
	return plainly(path, reason);
}

/** Bad input, which no second try mends. It has the path of its field in a single request. */
export class Mistake extends Error {
	/** @param {string} message @param {string} field */
	constructor(message, field = "") {
		const path = snake(field).replace(/^requests\[\d+\]\./, "");
		super(plainly(path, message.replace(`${field}: `, "")));
		this.path = path;
	}
}
