// The other players, around the table.

import { classes, h } from "../base/dom.js";
import { count } from "../base/words.js";
import { cardBack } from "./cards.js";
import { spot } from "./spot.js";

/** @typedef {import("./spot.js").Spot & {name: string, cards: number, says?: string, lost?: boolean}} Seat */

/** A fan shows no more. The plate has the number. */
const MOST_BACKS = 12;

/** Clockwise from the viewer, who sits at the bottom: up the left side, along the top and down the right.
 * @param {Seat[]} seats @param {number} [mover] */
export function seatsAround(seats, mover) {
	const others = seats.map((seat, i) => seatView(seat, i, i === mover)).slice(1);
	const aSide = others.length < 2 ? 0 : others.length < 6 ? 1 : 2;
	const far = others.length - aSide;
	return Object.entries({ left: others.slice(0, aSide), far: others.slice(aSide, far), right: others.slice(far) }).map(
		([side, views]) => h("div", { class: `side ${side}` }, ...views),
	);
}

/** @param {Seat} seat @param {number} index @param {boolean} moves */
function seatView(seat, index, moves) {
	const shown = Math.min(seat.cards, MOST_BACKS);
	const backs = Array.from({ length: shown }, (_, i) =>
		h("span", { "--turn": `${(i - (shown - 1) / 2) * Math.min(13, 76 / shown)}deg` }, cardBack()),
	);
	const label = `${seat.cards ? count(seat.cards, "card") : "no cards"}${moves ? ", to move" : ""}`;
	const view = spot(
		`seat seat-${index}`,
		seat,
		h("span", { class: "fan" }, ...backs),
		h(
			"span",
			{ class: "plate" },
			h("span", { class: "name" }, seat.name),
			h("b", { class: classes("count", seat.cards === 1 && "last"), role: "img", "aria-label": label }, String(seat.cards)),
		),
		seat.says !== undefined && h("span", { class: classes("says", seat.lost && "lost") }, seat.says),
	);
	view.dataset.seat = String(index);
	view.classList.toggle("moves", moves);
	view.classList.toggle("empty", !seat.cards);
	return view;
}
