// What a tap on each part of the table does to a position.

import { kindOf } from "../base/setup.js";
import { cardName } from "../base/words.js";
import { askColor } from "../table/choose.js";
import { known } from "../table/table.js";
import { askNumber, pickCard, pickCards } from "./pickers.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Spelled} held */
export const nameOf = ({ text, card }) => (card ? cardName(card) : `"${text}"`);

/** @param {Draft} draft */
export const addCards = (draft) =>
	pickCards(
		"Add cards",
		draft.sides[0],
		() => draft.cards.hand,
		(card) => draft.addToHand(known(card)),
	);

/** @param {Draft} draft @param {number} i */
export const removeCard = (draft, i) => draft.setHand(draft.cards.hand.toSpliced(i, 1));

/** @param {Draft} draft @param {number} i */
export function changeCard(draft, i) {
	// The table still shows the hand from before the typing, which must not come back.
	if (draft.unread.has("hand")) return draft.changed();
	const [{ hand }, [faces, backs]] = [draft.cards, draft.sides];
	const changeBack = () =>
		pickCard(`Behind ${nameOf(hand[i])}`, backs, (card) => draft.setHand(hand.with(i, { ...hand[i], back: known(card) })));
	pickCard(
		`Change ${nameOf(hand[i])}`,
		faces,
		(card) => draft.setHand(hand.with(i, known(card))),
		{ label: "Remove this card", act: () => removeCard(draft, i) },
		Boolean(backs) && { label: "I know its back", act: changeBack },
	);
}

/** @param {Draft} draft @param {string[]} colors */
export const nameColor = (draft, colors = draft.colors) =>
	askColor(
		"Which colour was named?",
		colors,
		draft.cards.hand.flatMap(({ card }) => card ?? []),
		(color) => draft.set({ color }),
	);

/** @param {Draft} draft @param {Card} card @param {Card[]} side that it is from */
function layOnTop(draft, card, side) {
	draft.setTop(known(card));
	if (!card.color && !kindOf(card)?.roulette) nameColor(draft, [...new Set(side.flatMap(({ color }) => color ?? []))]);
}

/** @param {Draft} draft */
export function changeTop(draft) {
	const [side] = draft.sides;
	pickCard("Top card", side, (card) => layOnTop(draft, card, side));
}

/** Goes to the other side of Flip, where the hand is the backs that are known. @param {Draft} draft */
export function turnOver(draft) {
	if (draft.unread.has("hand")) return draft.changed();
	const [, side] = draft.sides;
	pickCard("Which card comes up?", side, (card) => {
		draft.setHand(draft.cards.hand.flatMap(({ back, ...face }) => (back ? { ...back, back: face } : [])));
		draft.setBacks([]);
		draft.setDeck({ text: "" });
		draft.set({ drawn: "", debt: "", more: "" });
		layOnTop(draft, card, side);
	});
}

/** In Flip the deck shows a card of its own. In any other game it is where the hand's come from. @param {Draft} draft */
export function tapDeck(draft) {
	const [, backs] = draft.sides;
	if (!backs) return addCards(draft);
	pickCard("The back on the deck", backs, (card) => draft.setDeck(known(card)), {
		label: "Not seen",
		act: () => draft.setDeck({ text: "" }),
	});
}

/** @param {Draft} draft @param {number} i among the opponents */
export function changeSeat(draft, i) {
	if (draft.unread.has("backs")) return draft.changed();
	const [, side] = draft.sides;
	const backs = () => draft.opponents.map((_, seat) => draft.cards.backs[seat] ?? []);
	/** @param {number} size @param {Spelled[]} shown all its backs, or none */
	const set = (size, shown) => {
		draft.setBacks(backs().with(i, shown));
		draft.set({ opponents: draft.opponents.with(i, String(size)).join(", ") });
	};
	const remove = () => {
		draft.setBacks(backs().toSpliced(i, 1));
		draft.set({ opponents: draft.opponents.toSpliced(i, 1).join(", ") });
	};
	const pickBacks = () => {
		/** @type {Spelled[]} */
		const shown = [];
		const add = (/** @type {Card} */ card) => set(shown.push(known(card)), [...shown]);
		pickCards(`All the backs of seat ${i + 1}`, side, () => shown, add);
	};
	askNumber(
		`Cards of seat ${i + 1}`,
		Number(draft.opponents[i]) || 0,
		(size) => set(size, []),
		{ label: "Remove this seat", act: remove },
		Boolean(side) && { label: "Its backs", act: pickBacks },
	);
}

/** @param {Draft} draft */
export const changeDebt = (draft) =>
	askNumber("Cards that you owe", Number(draft.f.debt) || 0, (n) => draft.set({ debt: String(n || "") }));
