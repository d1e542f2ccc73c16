// Asks for a colour.

import { choiceDialog, closingButton } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { short } from "../base/link.js";
import { count, title } from "../base/words.js";
import { colorMark } from "./cards.js";

/** @param {string} question @param {string[]} colors @param {Card[]} hand whose cards of each are counted @param {(color: string) => void} choose */
export function askColor(question, colors, hand, choose) {
	const options = colors.map((color) => {
		const held = h("small", {}, `You hold ${count(hand.filter((card) => card.color === color).length, "card")}`);
		return closingButton([colorMark(color), h("b", {}, title(short(color))), held], () => choose(color), { class: short(color) });
	});
	choiceDialog(question, h("div", { class: "colors" }, ...options));
}
