// What the cards of a deck do, beyond those that everybody knows.

import { button, dialog, h } from "../base/dom.js";
import { capital, cardName } from "../base/words.js";
import { cardFace } from "../table/cards.js";
import { UNUSUAL_CARDS } from "./help.js";

/** It is undefined for a deck without such cards. @param {Rules} rules */
export function guideButton(rules) {
	const deck = /** @type {Rules} */ (rules.deck ?? {});
	const kinds = Object.entries(UNUSUAL_CARDS).filter(([field]) => deck[field]);
	const show = () => {
		const items = kinds.map(([, [code, effect]]) =>
			h(
				"li",
				{},
				cardFace({ code }, { "aria-hidden": true }),
				h("b", {}, capital(cardName({ code }).replace("red ", ""))),
				effect,
			),
		);
		dialog("The cards of this game", h("ul", { class: "guide" }, ...items));
	};
	return kinds.length ? button("Cards", show) : undefined;
}
