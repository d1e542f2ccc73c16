// The dialogs with which a position is changed at the table.

import { choiceDialog, closingButton } from "../base/dialog.js";
import { button, fill, h, icon, row } from "../base/dom.js";
import { count, isDark } from "../base/words.js";
import { cardFace, smallCard, unknownCard } from "../table/cards.js";

/** Something else to do, which closes the dialog. @typedef {{label: string, act: () => void}} Way */

/** @param {(Way | false)[]} ways */
const waysOut = (ways) => ways.flatMap((way) => (way ? closingButton(way.label, way.act) : []));

const done = () => closingButton("Done", undefined, { class: "primary" });

/** @param {Card[]} cards of one side of a deck */
const areDark = (cards) => cards.some((card) => isDark(card.color));

/** A colour to a row. @param {Card[]} cards @param {(face: Child, card: Card) => Child} control */
function grid(cards, control) {
	const dark = areDark(cards);
	const rows = [...new Set(cards.map((card) => card.color))].map((color) => cards.filter((card) => card.color === color));
	const views = rows.map((all) => h("div", {}, ...all.map((card) => control(cardFace(card, {}, dark), card))));
	return h("div", { class: "picker", "--columns": Math.max(...rows.map((all) => all.length)) }, ...views);
}

/** @param {string} title @param {Card[]} cards @param {(card: Card) => void} pick @param {(Way | false)[]} ways */
export function pickCard(title, cards, pick, ...ways) {
	const options = grid(cards, (face, card) => closingButton(face, () => pick(card)));
	choiceDialog(title, ways.some(Boolean) && row(...waysOut(ways)), options);
}

/** Stays open, and shows a list of cards as it grows.
 * @param {string} title @param {Card[]} cards @param {() => Spelled[]} list @param {(card: Card) => void} add @param {(Way | false)[]} ways */
export function pickCards(title, cards, list, add, ...ways) {
	const [held, size] = [h("div", { class: "held", "aria-hidden": true }), h("span", { role: "status" })];
	const showList = () => {
		fill(held, ...list().map(({ text, card }) => (card ? smallCard(card, areDark(cards)) : unknownCard(text))));
		size.textContent = count(list().length, "card");
	};
	const options = grid(cards, (face, card) =>
		button(face, () => {
			add(card);
			showList();
		}),
	);
	choiceDialog(
		title,
		options,
		h("div", { class: "foot" }, held, h("div", { class: "row spread" }, size, ...waysOut(ways), done())),
	);
	showList();
}

/** @param {string} title @param {number} value @param {(value: number) => void} change @param {(Way | false)[]} ways */
export function askNumber(title, value, change, ...ways) {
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
	choiceDialog(title, stepper, h("div", { class: "row ends" }, ...waysOut(ways), done()));
}
