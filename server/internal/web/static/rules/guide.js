// What the cards of a deck do, beyond those that everybody knows.

import { dialog } from "../base/dialog.js";
import { button, h } from "../base/dom.js";
import { setup } from "../base/setup.js";
import { count, kindName } from "../base/words.js";
import { cardFace } from "../table/cards.js";
import { EFFECTS } from "./help.js";

/** It is undefined for a deck without such cards. @param {Card[][]} sides of the deck */
export function guideButton(sides) {
	const special = setup.kinds.flatMap(({ card: { rank = "" }, classic, penalty }) => {
		const card = !classic && sides.flat().find((card) => card.rank === rank);
		return card ? { card, effect: EFFECTS[rank] ?? `The next player owes ${count(penalty, "card")}.` } : [];
	});
	const items = () =>
		special.map(({ card, effect }) => h("li", {}, cardFace(card, { "aria-hidden": true }), h("b", {}, kindName(card)), effect));
	const backs = "Every card has a light and a dark face. Tap a player to look at the backs in that hand, if the game shows them.";
	const show = () =>
		dialog(
			"The cards of this game",
			h("ul", { class: "guide" }, ...items(), sides.length > 1 && h("li", { class: "note" }, backs)),
		);
	return special.length > 0 && button("Cards", show, { "data-spot": "guide" });
}
