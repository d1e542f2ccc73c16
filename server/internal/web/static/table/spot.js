// A part of the table that may take a tap, and carry a mark.

import { classes, h } from "../base/dom.js";

/**
 * @typedef {object} Spot
 * @property {() => unknown} [tap]
 * @property {string} [label] What a tap does, where the part's own name does not say it.
 * @property {"playable" | "best" | "played" | "idle" | "faulty"} [look]
 * @property {string} [badge]
 */

/** @param {string} name its classes, which also tell it from the others @param {Spot} spot @param {Child[]} children */
export function spot(name, { tap, label, look }, ...children) {
	const attributes = { class: classes(name, look), "data-spot": name.replace(" open", "") };
	if (!tap) return h("div", attributes, ...children);
	const control = h("button", { ...attributes, type: "button", onclick: tap }, ...children);
	if (label) {
		for (const child of control.children) child.ariaHidden = "true";
		control.append(h("span", { class: "spoken" }, label));
	}
	return control;
}

/** @param {Spot} spot */
export const badgeOf = ({ badge }) => badge !== undefined && h("span", { class: "badge" }, badge);
