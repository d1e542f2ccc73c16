// The dialogs with which a position is changed at the table.

import { setup } from "../base/api.js";
import { button, choiceDialog, fill, h, icon, row } from "../base/dom.js";
import { count } from "../base/words.js";
import { cardFace, unknownCard } from "../table/cards.js";

/** Something else to do, which closes the dialog. @typedef {{label: string, act: () => void}} Way */

/** @param {() => HTMLDialogElement} box @param {Way} [way] @param {string} [look] */
const wayOut = (box, way, look) =>
	way &&
	button(
		way.label,
		() => {
			box().close();
			way.act();
		},
		{ class: look },
	);

/** Every card, a colour to a row. @param {(card: Card) => void} pick */
function allCards(pick) {
	const colors = [...new Set(setup.cards.map((card) => card.color))];
	const rows = colors.map((color) =>
		h("div", {}, ...setup.cards.filter((card) => card.color === color).map((card) => button(cardFace(card), () => pick(card)))),
	);
	return h("div", { class: "picker" }, ...rows);
}

/** @param {string} title @param {(card: Card) => void} pick @param {Way} [way] */
export function pickCard(title, pick, way) {
	const cards = allCards((card) => {
		box.close();
		pick(card);
	});
	/** @type {HTMLDialogElement} */
	const box = choiceDialog(title, way && row(wayOut(() => box, way)), cards);
}

/** Stays open, and shows the hand as it grows. @param {() => Spelled[]} hand @param {(card: Card) => void} add */
export function pickCards(hand, add) {
	const [held, size] = [h("div", { class: "held", "aria-hidden": true }), h("span", { role: "status" })];
	const showHand = () => {
		fill(held, ...hand().map(({ text, card }) => (card ? cardFace(card) : unknownCard(text))));
		size.textContent = `${count(hand().length, "card")} in the hand`;
	};
	const cards = allCards((card) => {
		add(card);
		showHand();
	});
	const done = button("Done", () => box.close(), { class: "primary" });
	/** @type {HTMLDialogElement} */
	const box = choiceDialog("Add cards", cards, h("div", { class: "foot" }, held, h("div", { class: "row spread" }, size, done)));
	showHand();
}

/** @param {string} title @param {number} value @param {(value: number) => void} change @param {Way} [way] */
export function askNumber(title, value, change, way) {
	const shown = h("output", {}, String(value));
	/** @param {number} by */
	const step = (by) => {
		value = Math.max(value + by, 0);
		shown.value = String(value);
		change(value);
	};
	const stepper = h(
		"div",
		{ class: "stepper" },
		button(icon("minus"), () => step(-1), { "aria-label": "One fewer" }),
		shown,
		button(icon("plus"), () => step(1), { "aria-label": "One more" }),
	);
	const done = button("Done", () => box.close(), { class: "primary" });
	/** @type {HTMLDialogElement} */
	const box = choiceDialog(title, stepper, h("div", { class: "row spread" }, wayOut(() => box, way) ?? h("span"), done));
}
