// The API's values in a player's words.

import { short } from "./link.js";
import { kindOf, setup } from "./setup.js";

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

/** @param {Rating} rating */
export const levelText = ({ level, margin = 0 }) => `${level.toFixed(1)} ±${margin.toFixed(1)}`;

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
const COLORS = { R: "red", Y: "yellow", G: "green", B: "blue", Pink: "pink", Teal: "teal", Orange: "orange", Purple: "purple" };

/** The colours of every game, or those of the dark side of Flip. @param {boolean} [dark] */
export const colorsOf = (dark) => Object.values(COLORS).slice(dark ? 4 : 0, dark ? 8 : 4);

/** @param {string} [color] such as COLOR_TEAL, or teal */
export const isDark = (color) => colorsOf(true).includes(short(color));

/** A standard code taken apart: G-Draw2 is green and Draw2. A wild has no colour, and a plain one no face. @param {Card} card */
export function partsOf({ code = "" }) {
	const [, kind = "", face = ""] = /^(Wild|Pink|Teal|Orange|Purple|[RYGB])-?(.*)$/.exec(code) ?? [];
	return { color: COLORS[kind] ?? "", face };
}

/** @type {Record<string, string>} */
const FACES = { SkipAll: "Skip Everyone", DiscardAll: "Discard All", Reverse4: "Reverse +4", DrawColor: "Draw Colour" };

/** @param {Card} card */
export function cardName(card) {
	const { color, face } = partsOf(card);
	return `${color || "Wild"} ${FACES[face] ?? face.replace("Draw", "+")}`.trim();
}

/** A card without its colour: +2, or Wild +4. @param {Card} card */
export const kindName = (card) => cardName(card).slice(partsOf(card).color.length).trim();

/** What players call a draw card for short: +4. @param {Card} [card] */
export const penaltyName = (card) => (card && /\+\d+$/.exec(cardName(card))?.[0]) ?? (card ? kindName(card) : "card");

/** Says that nobody knows how many cards a debt under this card is. @param {Card} [top] */
export const drawsToColor = (top) => Boolean(kindOf(top)?.drawsToColor);

/** @param {number} debt @param {Card} [top] */
export const debtText = (debt, top) => (drawsToColor(top) ? "cards" : String(debt));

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

/** A player as the object of a verb. @param {string} [player] */
export const object = (player) => (player === "You" ? "you" : player);

/** @param {string} player */
export const whose = (player) => (player === "You" ? "Your" : `${player}'s`);

/** What a chance is for. In a match the leg and the match have one each. @param {number | undefined} chance @param {boolean} inMatch */
export const chanceToWin = (chance, inMatch) => `${percent(chance)} to win${inMatch ? " the leg" : ""}`;

/** A verb for a player, who may be the reader. @param {string} player @param {string} plain as in "you win" @param {string} third */
export const does = (player, plain, third) => `${player} ${player === "You" ? plain : third}`;
