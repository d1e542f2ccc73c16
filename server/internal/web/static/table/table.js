// The table as one player sees it. Every screen shows this one, and says what a tap on each part does.

import { classes, fill, h, icon, svg } from "../base/dom.js";
import { arrowKeys } from "../base/keys.js";
import { short } from "../base/link.js";
import { cardName, count, debtText, does, isDark, partsOf, title } from "../base/words.js";
import { cardBack, cardFace, colorMark, smallCard, unknownCard } from "./cards.js";
import { turnOver } from "./motion.js";
import { seatsAround } from "./seats.js";
import { badgeOf, spot } from "./spot.js";

/** @typedef {import("./spot.js").Spot} Spot */

/**
 * @typedef {object} Scene
 * @property {import("./seats.js").Seat[]} seats The viewer's first, and then clockwise.
 * @property {(Spelled & Spot)[]} hand
 * @property {Spelled & Spot} [top]
 * @property {Card} [under] The card beneath the top one, which shows while that one is on its way.
 * @property {Spot & {size?: number, shows?: Spelled}} [deck] In Flip it shows the other face of its top card.
 * @property {Spot & {value?: string}} [color]
 * @property {Spot & {value?: string}} [direction]
 * @property {Spot & {value?: number}} [debt]
 * @property {boolean} [dark] Says that the dark side of Flip is in play, where no colour shows it.
 * @property {number} [mover] The seat whose turn it is.
 * @property {Child} [prompt] What stands between the piles and the hand.
 * @property {Child[]} [extraChips]
 * @property {Child} [extraCard]
 */

/** @param {Card} card @returns {Spelled} */
export const known = (card) => ({ text: card.code, card });

/** @param {Spelled} spelled @param {boolean} dark */
const faceOf = ({ text, card }, dark) => (card ? cardFace(card, {}, dark) : unknownCard(text));

/** @param {Pick<Scene, "dark" | "color" | "hand">} scene */
export const showsDark = ({ dark, color, hand }) =>
	color?.value ? isDark(color.value) : Boolean(dark) || hand.some(({ card }) => card && isDark(partsOf(card).color));

export function createTable() {
	const element = h("section", { class: "table", "aria-label": "Table", tabindex: -1, onkeydown: arrowKeys });

	/** Keeps the focus at the table if it was there: on the same part, or else on the first thing to do. @param {Scene} scene */
	function show(scene) {
		const focused = element.contains(document.activeElement) ? document.activeElement : null;
		element.dataset.color = short(scene.color?.value);
		element.classList.toggle("counterclockwise", scene.direction?.value === "DIRECTION_COUNTERCLOCKWISE");
		element.classList.toggle("yours", scene.mover === 0);
		const dark = showsDark(scene);
		const turns = element.hasChildNodes() && dark !== element.classList.contains("dark");
		element.classList.toggle("dark", dark);
		const felt = h("div", { class: "felt" }, ...seatsAround(scene.seats, scene.mover, dark), piles(scene, dark), chips(scene));
		// A prompt that stays is left in place, or a tap on it would be lost whenever a bot moves.
		if (scene.prompt && scene.prompt === element.children[1]) {
			element.children[0].replaceWith(felt);
			element.children[2].replaceWith(hand(scene, dark));
		} else fill(element, felt, scene.prompt, hand(scene, dark));
		if (turns) turnOver(element);
		if (!focused || (focused !== element && element.contains(focused))) return;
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

/** @param {Scene} scene @param {boolean} dark */
function piles({ deck = {}, top, under }, dark) {
	const left = deck.size !== undefined && h("span", { class: "left", "aria-hidden": true }, String(deck.size));
	return h(
		"div",
		{ class: "piles" },
		ring(),
		spot("deck", deck, deck.shows ? faceOf(deck.shows, !dark) : cardBack(), left, badgeOf(deck)),
		deck.shows?.card && deck.label && h("span", { class: "spoken" }, `The deck shows ${cardName(deck.shows.card)}`),
		deck.size !== undefined && h("span", { class: "spoken" }, `${count(deck.size, "card")} in the deck`),
		h(
			"div",
			{ class: "pile", role: "group", "aria-label": "Top card" },
			under && cardFace(under, { "aria-hidden": true }, dark),
			top && spot("top", top, faceOf(top, dark)),
		),
	);
}

/** @param {Scene} scene */
function chips({ seats, top, mover = 0, color, direction, debt, extraChips = [] }) {
	const way = direction?.value === "DIRECTION_COUNTERCLOCKWISE" ? "Counterclockwise" : "Clockwise";
	const owed = debt?.value ? `${does(seats[mover]?.name ?? "", "owe", "owes")} ${debtText(debt.value, top?.card)}` : "No debt";
	const named = color?.value?.startsWith("COLOR_")
		? [colorMark(color.value), title(short(color.value))]
		: color?.tap && ["No colour"];
	return h(
		"div",
		{ class: "chips" },
		color && named && spot("chip color", color, ...named),
		direction && spot("chip direction", direction, icon("turn"), h("span", {}, way)),
		debt && Boolean(debt.value || debt.tap) && spot(classes("chip debt", Boolean(debt.value) && "open"), debt, owed),
		...extraChips,
	);
}

/** @param {Scene} scene @param {boolean} dark */
function hand({ hand, extraCard }, dark) {
	const cards = hand.map((held, i) => {
		const behind = held.back?.card && h("span", { class: "behind" }, smallCard(held.back.card, !dark));
		const slot = spot(`slot slot-${i}`, held, faceOf(held, dark), behind, badgeOf(held));
		slot.dataset.code = held.card?.code ?? "";
		return slot;
	});
	return h("div", { class: "hand", role: "group", "aria-label": "Hand", "data-seat": 0 }, ...cards, extraCard);
}
