// The API's values in a player's words.

import { setup } from "./api.js";
import { short } from "./link.js";

/** @param {string} name such as drawUntilPlayable, SAME_CARD or seven-zero */
export function title(name) {
	const words = name
		.replace(/([a-z])([A-Z])/g, "$1 $2")
		.replace(/[_-]/g, " ")
		.toLowerCase();
	return words.charAt(0).toUpperCase() + words.slice(1);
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

/** @param {Card} card */
export function cardName({ code }) {
	const color = setup.cards.find((card) => card.code === code)?.color;
	const face = code.replace(/Draw(\d)/, "+$1");
	return color && !code.startsWith("Wild") ? `${short(color)} ${face.slice(1).replace("-", "")}` : face.replace("-", " ");
}

/** @param {{card?: Card, color?: string}} play @param {string} [target] */
const played = ({ card, color }, target) =>
	`${card ? cardName(card) : "a card"}${card?.code.startsWith("Wild") && color ? ` as ${short(color)}` : ""}${target ? `, swapping with ${target}` : ""}`;

/** @param {Move} move @param {string[]} [names] by seat */
export function moveName(move, names = []) {
	const seat = move.targetSeat;
	const target = move.targetPlayer ?? (seat === undefined ? undefined : (names[seat] ?? (seat ? `seat ${seat}` : "you")));
	if (move.card) return played(move, target).replace(/^./, (first) => first.toUpperCase());
	return (
		{ ACTION_NAME_COLOR: `Name ${short(move.color)}`, ACTION_SWAP: `Swap with ${target}` }[move.action] ??
		title(short(move.action))
	);
}

/** What happened, or nothing for an entry that only keeps the books. @param {Entry} entry */
export function entryText(entry) {
	const cards = entry.cards?.length === 1 ? cardName(entry.cards[0]) : count(entry.count ?? 1, "card");
	if (entry.type === "EVENT_TYPE_RESHUFFLE") return "The discards were shuffled into the deck";
	const deed = {
		EVENT_TYPE_PLAY: `played ${played(entry, entry.targetPlayer)}`,
		EVENT_TYPE_DRAW: `drew ${cards}`,
		EVENT_TYPE_PENALTY: `had to take ${cards}`,
		EVENT_TYPE_FINE: `was fined ${cards}`,
		EVENT_TYPE_PASS: "passed",
		EVENT_TYPE_CHALLENGE: "challenged",
		EVENT_TYPE_NAME_COLOR: `named ${short(entry.color)}`,
		EVENT_TYPE_SWAP: `swapped hands with ${entry.targetPlayer}`,
		EVENT_TYPE_REVEAL: "got another hand",
	}[entry.type];
	return deed && `${entry.player} ${deed}${entry.forced ? ", not by choice" : ""}`;
}
