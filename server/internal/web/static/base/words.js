// The API's values in a player's words.

import { setup } from "./api.js";
import { short } from "./link.js";

/** @param {string} name such as drawUntilPlayable, SAME_CARD or seven-zero */
export function title(name) {
	const words = name
		.replace(/([a-z])([A-Z])/g, "$1 $2")
		.replace(/[_-]/g, " ")
		.toLowerCase();
	return capital(words);
}

/** An enum's values and their labels, without the unspecified one. @param {string} name such as v1Style */
export function choices(name) {
	const [unset, ...values] = setup.definitions[name].enum ?? [];
	return values.map((value) => [value, title(value.slice(unset.length - "UNSPECIFIED".length))]);
}

/** @param {number} n @param {string} noun */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** Only a certainty reads as 0% or 100%. @param {number} [share] */
export const percent = (share = 0) =>
	`${(share > 0 && share < 1 ? Math.min(Math.max(100 * share, 0.1), 99.9) : 100 * share).toFixed(1)}%`;

/** @param {number} value */
export const rounded = (value) => String(Number(value.toFixed(2)));

/** A difference of scores, in the unit of an objective. @param {number} value @param {string} [objective] */
export function inUnit(value, objective) {
	const unit = { OBJECTIVE_POINTS: "points", OBJECTIVE_PLACE: "places" }[objective ?? ""];
	return unit ? `${rounded(value)} ${unit}` : `${(100 * value).toFixed(1)}%`;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {Record<string, string>} */
const COLORS = { R: "red", Y: "yellow", G: "green", B: "blue" };

/** A standard code taken apart: G-Draw2 is green and Draw2. A wild has no colour, and a plain one no face. @param {Card} card */
export function partsOf({ code }) {
	const [, kind = "", face = ""] = /^(Wild|[RYGB])-?(.*)$/.exec(code) ?? [];
	return { color: COLORS[kind] ?? "", face };
}

/** @type {Record<string, string>} */
const FACES = { SkipAll: "Skip Everyone", DiscardAll: "Discard All", Reverse4: "Reverse +4" };

/** @param {Card} card */
export function cardName(card) {
	const { color, face } = partsOf(card);
	return `${color || "Wild"} ${FACES[face] ?? face.replace("Draw", "+")}`.trim();
}

/** A card without its colour: +2, or Wild +4. @param {Card} card */
export const kindName = (card) => cardName(card).slice(partsOf(card).color.length).trim();

/** What players call a draw card for short: +4. @param {Card} [card] */
export const penaltyName = (card) => (card && /\+\d+$/.exec(cardName(card))?.[0]) ?? "card";

/** A card, with the colour that was named for a wild. @param {{card?: Card, color?: string}} play */
export function playName({ card, color = card?.color }) {
	if (!card) return "a card";
	return partsOf(card).color || !color ? cardName(card) : `${cardName(card)} as ${short(color)}`;
}

/** @param {Move & {drawCount?: number}} move @param {string[]} [names] by seat */
export function moveName(move, names = []) {
	const seat = move.targetSeat;
	const target = move.targetPlayer ?? (seat === undefined ? undefined : (names[seat] ?? (seat ? `seat ${seat}` : "you")));
	if (move.card) return capital(playName(move)) + (target ? `, swapping with ${target}` : "");
	if ((move.drawCount ?? 0) > 1) return `Take ${move.drawCount}`;
	return (
		{ ACTION_NAME_COLOR: `Name ${short(move.color)}`, ACTION_SWAP: `Swap with ${target}` }[move.action] ??
		title(short(move.action))
	);
}

/** A verb for a player, who may be the reader. @param {string} player @param {string} plain as in "you win" @param {string} third */
export const does = (player, plain, third) => `${player} ${player === "You" ? plain : third}`;
