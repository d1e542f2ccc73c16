// The narrator's lines as elements.

import { h } from "../base/dom.js";
import { smallCard } from "../table/cards.js";

/** @param {"li" | "span"} tag @param {import("./lines.js").Line} line */
export const lineView = (tag, { text, notable, cards }) =>
	h(
		tag,
		{ class: notable && "notable" },
		text,
		cards && h("span", { class: "seen" }, ...cards.map((card) => smallCard(card))),
		tag === "span" && " ",
	);
