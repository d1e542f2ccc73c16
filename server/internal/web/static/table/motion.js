// Cards on their way between the hands and the piles.

import { h } from "../base/dom.js";
import { cardBack } from "./cards.js";

const FLIGHT = { duration: 340, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };

/** A draw of more shows no more. */
const MOST_IN_FLIGHT = 6;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Turns every card of a table that has just changed sides. @param {HTMLElement} table */
export function turnOver(table) {
	if (isStill()) return;
	for (const card of table.querySelectorAll(".felt .card, .hand .card"))
		card.animate({ scale: ["0 1", "1 1"] }, { duration: 500, easing: "ease-out" });
}

/** Changes the scene, and moves the cards of the entries that led to it.
 * @param {HTMLElement} table @param {Entry[]} entries @param {string[]} names by seat @param {() => void} change */
export function withMotion(table, entries, names, change) {
	if (isStill()) return change();
	/** @param {Entry} entry */
	const seatOf = (entry) => table.querySelector(`[data-seat="${names.indexOf(entry.player ?? "")}"]`);
	const play = entries.findLast((entry) => entry.type === "EVENT_TYPE_PLAY");
	const holder = play && seatOf(play);
	const laid =
		holder?.querySelector(`[data-code="${CSS.escape(play?.card?.code ?? "")}"] .card`) ??
		holder?.querySelector(".fan, .spread-out") ??
		holder;
	const origin = laid?.getBoundingClientRect();
	change();
	const top = table.querySelector(".top .card");
	if (origin && top) top.animate([{ transform: shift(top.getBoundingClientRect(), origin) }, { transform: "none" }], FLIGHT);
	for (const entry of entries.filter((entry) => /DRAW|PENALTY|FINE/.test(entry.type)))
		deal(table, seatOf(entry), entry.count ?? entry.cards?.length ?? 1, origin ? FLIGHT.duration : 0);
}

/** The transform that puts a card over another place, at no more than its height. @param {DOMRect} from @param {DOMRect} to */
function shift(from, to) {
	const x = to.x + to.width / 2 - (from.x + from.width / 2);
	const y = to.y + to.height / 2 - (from.y + from.height / 2);
	return `translate(${x}px, ${y}px) scale(${Math.min(to.height / from.height, 1.1)})`;
}

/** @param {HTMLElement} table @param {Element | null} seat @param {number} cards @param {number} delay */
function deal(table, seat, cards, delay) {
	const deck = table.querySelector(".deck");
	if (!deck || !seat) return;
	const arrival = shift(deck.getBoundingClientRect(), (seat.querySelector(".fan") ?? seat).getBoundingClientRect());
	for (let i = 0; i < Math.min(cards, MOST_IN_FLIGHT); i++) {
		const card = deck.appendChild(h("span", { class: "flying" }, cardBack()));
		const frames = [
			{ transform: "none", opacity: 1 },
			{ opacity: 1, offset: 0.85 },
			{ transform: arrival, opacity: 0 },
		];
		card.animate(frames, { ...FLIGHT, delay: delay + 70 * i }).onfinish = () => card.remove();
	}
}
