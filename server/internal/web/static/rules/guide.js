// What the cards of a deck do, beyond those that everybody knows.

import { setup } from "../base/api.js";
import { button, dialog, h } from "../base/dom.js";
import { count, kindName } from "../base/words.js";
import { cardFace } from "../table/cards.js";
import { EFFECTS } from "./help.js";

/** It is undefined for a deck without such cards. @param {Rules} rules */
export function guideButton(rules) {
	const deck = /** @type {Rules} */ (rules.deck ?? {});
	const kinds = setup.kinds.filter(({ field, classic }) => !classic && deck[field]);
	const show = () => {
		const items = kinds.map(({ field, card, penalty }) =>
			h(
				"li",
				{},
				cardFace(card, { "aria-hidden": true }),
				h("b", {}, kindName(card)),
				EFFECTS[field] ?? `The next player owes ${count(penalty, "card")}.`,
			),
		);
		dialog("The cards of this game", h("ul", { class: "guide" }, ...items));
	};
	return kinds.length ? button("Cards", show) : undefined;
}
