// The other players, around the table.

import { choiceDialog } from "../base/dialog.js";
import { classes, h } from "../base/dom.js";
import { cardName, count, whose } from "../base/words.js";
import { cardBack, cardFace, smallCard, sorted } from "./cards.js";
import { spot } from "./spot.js";

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} cards
 * @property {string} [says]
 * @property {boolean} [lost]
 * @property {Card[]} [faces] Its cards, once they are laid open.
 * @property {Card[]} [backs] In Flip, their other faces.
 */
/** @typedef {import("./spot.js").Spot & Player} Seat */

/** A fan shows no more. The count has the number. */
const MOST_BACKS = 12;

/** A name that is cut short keeps so many of its last letters, in which ids tend to differ. */
const TAIL = 3;

/** Clockwise from the viewer, who sits at the bottom: up the left side, along the top and down the right.
 * @param {Seat[]} seats @param {number | undefined} mover @param {boolean} dark */
export function seatsAround(seats, mover, dark) {
	const others = seats.slice(1).map((seat, i) => seatView(seat, i + 1, i + 1 === mover, dark));
	const aSide = others.length < 2 ? 0 : others.length < 6 ? 1 : 2;
	const far = others.length - aSide;
	return Object.entries({ left: others.slice(0, aSide), far: others.slice(aSide, far), right: others.slice(far) }).map(
		([side, views]) => h("div", { class: `side ${side}` }, ...views),
	);
}

/** @param {Seat} seat @param {number} index @param {boolean} moves @param {boolean} dark */
function seatView(seat, index, moves, dark) {
	const label = `${seat.cards ? count(seat.cards, "card") : "no cards"}${moves ? ", to move" : ""}`;
	const [shown, side] = [sorted(seat.faces ?? seat.backs ?? []), seat.faces ? dark : !dark];
	const about = seat.faces ? `${whose(seat.name)} cards` : `The backs of ${seat.name}'s cards`;
	const closer = shown.length > 0 && {
		tap: () => lookCloser(about, shown, side),
		label: `${seat.name}, ${label}. ${about}: ${shown.map(cardName).join(", ")}`,
	};
	const view = spot(
		`seat seat-${index}`,
		{ ...closer, ...seat },
		shown.length ? spread(shown, side) : fan(seat.cards),
		h(
			"span",
			{ class: "plate" },
			nameView(seat.name),
			h("b", { class: classes("count", seat.cards === 1 && "last"), role: "img", "aria-label": label }, String(seat.cards)),
		),
		seat.says !== undefined && h("span", { class: classes("says", seat.lost && "lost") }, seat.says),
	);
	view.dataset.seat = String(index);
	view.classList.toggle("moves", moves);
	view.classList.toggle("empty", !seat.cards);
	return view;
}

/** @param {string} name */
function nameView(name) {
	const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
	const parts = [letters.slice(0, -TAIL), letters.slice(-TAIL)].map((part) => h("span", {}, part.join("")));
	return h("span", { class: "name", title: name, role: "img", "aria-label": name }, ...parts);
}

/** @param {number} cards */
function fan(cards) {
	const shown = Math.min(cards, MOST_BACKS);
	const backs = Array.from({ length: shown }, (_, i) =>
		h("span", { "--turn": `${(i - (shown - 1) / 2) * Math.min(13, 76 / shown)}deg` }, cardBack()),
	);
	return h("span", { class: "fan" }, ...backs);
}

/** Cards that show a face lie side by side, in the room of a fan. @param {Card[]} cards @param {boolean} dark */
function spread(cards, dark) {
	const columns = cards.length > 4 ? Math.ceil(cards.length / 2) : cards.length;
	return h("span", { class: "spread-out", "--columns": columns }, ...cards.map((card) => smallCard(card, dark)));
}

/** @param {string} title @param {Card[]} cards @param {boolean} dark */
function lookCloser(title, cards, dark) {
	choiceDialog(title, h("div", { class: "laid-open" }, ...cards.map((card) => cardFace(card, {}, dark))));
}
