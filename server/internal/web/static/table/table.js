// The table as one player sees it. Every screen shows this one, and says what a tap on each part does.

import { setup } from "../base/api.js";
import { arrowKeys, classes, fill, h, icon, svg } from "../base/dom.js";
import { short } from "../base/link.js";
import { count, does, title } from "../base/words.js";
import { cardBack, cardFace, colorMark, unknownCard } from "./cards.js";
import { seatsAround } from "./seats.js";
import { badgeOf, spot } from "./spot.js";

/** @typedef {import("./spot.js").Spot} Spot */

/**
 * @typedef {object} Scene
 * @property {import("./seats.js").Seat[]} seats The viewer's first, and then clockwise.
 * @property {(Spelled & Spot)[]} hand
 * @property {Spelled & Spot} [top]
 * @property {Card} [under] The card beneath the top one, which shows while that one is on its way.
 * @property {Spot & {size?: number}} [deck]
 * @property {Spot & {value?: string}} [color]
 * @property {Spot & {value?: string}} [direction]
 * @property {Spot & {value?: number}} [debt]
 * @property {number} [mover] The seat whose turn it is.
 * @property {Child} [prompt] What stands between the piles and the hand.
 * @property {Child} [extraChip]
 * @property {Child} [extraCard]
 */

/** @param {Card} card @returns {Spelled} */
export const known = (card) => ({ text: card.code, card });

/** A hand as a player sorts it, by colour. @param {Card[]} cards */
export function sorted(cards) {
	const place = (/** @type {Card} */ card) => setup.cards.findIndex(({ code }) => code === card.code);
	return cards.toSorted((a, b) => place(a) - place(b));
}

/** @param {Spelled} spelled */
const faceOf = ({ text, card }) => (card ? cardFace(card) : unknownCard(text));

export function createTable() {
	const element = h("section", { class: "table", "aria-label": "Table", tabindex: -1, onkeydown: arrowKeys });

	/** Keeps the focus at the table if it was there: on the same part, or else on the first thing to do. @param {Scene} scene */
	function show(scene) {
		const focused = element.contains(document.activeElement) ? document.activeElement : null;
		element.dataset.color = short(scene.color?.value);
		element.classList.toggle("counterclockwise", scene.direction?.value === "DIRECTION_COUNTERCLOCKWISE");
		element.classList.toggle("yours", scene.mover === 0);
		const felt = h("div", { class: "felt" }, ...seatsAround(scene.seats, scene.mover), piles(scene), chips(scene));
		fill(element, felt, scene.prompt, hand(scene));
		if (!focused) return;
		const wanted = [
			`button[data-spot="${focused.getAttribute("data-spot")}"]`,
			".hand button",
			"button.deck",
			".prompt :is(button, a)",
		];
		const next = wanted.map((selector) => element.querySelector(selector)).find(Boolean);
		/** @type {HTMLElement} */ (next ?? element).focus({ preventScroll: true });
	}

	/** Takes no tap until the next scene. */
	function lock() {
		if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
		for (const control of element.querySelectorAll("button")) control.disabled = true;
	}

	return { element, show, lock };
}

/** Two arrows around the piles, clockwise. */
const ring = () =>
	svg(
		"svg",
		{ class: "ring", viewBox: "-100 -68 200 136", "aria-hidden": true },
		...[0, 180].map((turn) =>
			svg("path", { transform: `rotate(${turn})`, d: "M-94.5 11A96 63 0 0 1 86-28M74.5-30.5 86.5-27.5 86-40" }),
		),
	);

/** @param {Scene} scene */
function piles({ deck = {}, top, under }) {
	const left = deck.size !== undefined && h("span", { class: "left", "aria-hidden": true }, String(deck.size));
	return h(
		"div",
		{ class: "piles" },
		ring(),
		spot("deck", deck, cardBack(), left, badgeOf(deck)),
		deck.size !== undefined && h("span", { class: "spoken" }, `${count(deck.size, "card")} in the deck`),
		h(
			"div",
			{ class: "pile", role: "group", "aria-label": "Top card" },
			under && cardFace(under, { "aria-hidden": true }),
			top && spot("top", top, faceOf(top)),
		),
	);
}

/** @param {Scene} scene */
function chips({ seats, mover = 0, color, direction, debt, extraChip }) {
	const way = direction?.value === "DIRECTION_COUNTERCLOCKWISE" ? "Counterclockwise" : "Clockwise";
	const owed = debt?.value ? `${does(seats[mover]?.name ?? "", "owe", "owes")} ${debt.value}` : "No debt";
	const named = color?.value?.startsWith("COLOR_")
		? [colorMark(color.value), title(short(color.value))]
		: color?.tap && ["No colour"];
	return h(
		"div",
		{ class: "chips" },
		color && named && spot("chip color", color, ...named),
		direction && spot("chip direction", direction, icon("turn"), h("span", {}, way)),
		debt && Boolean(debt.value || debt.tap) && spot(classes("chip debt", Boolean(debt.value) && "open"), debt, owed),
		extraChip,
	);
}

/** @param {Scene} scene */
function hand({ hand, extraCard }) {
	const cards = hand.map((held, i) => {
		const slot = spot(`slot slot-${i}`, held, faceOf(held), badgeOf(held));
		slot.dataset.code = held.card?.code ?? "";
		return slot;
	});
	return h("div", { class: "hand", role: "group", "aria-label": "Hand", "data-seat": 0 }, ...cards, extraCard);
}
