// How a call is going.

import { button, h, row } from "./dom.js";
import { isOfLanguage } from "./language.js";
import { Mistake, plainWarning } from "./mistake.js";

/** A sign of work. If that lasts, it says so and offers to start again.
 * @param {string} text @param {() => unknown} retry @param {number} patience in milliseconds */
export function waiting(text, retry, patience = 4000) {
	const sign = h("div", { class: "wait", role: "status" }, h("span", {}, text));
	setTimeout(() => sign.replaceChildren(h("span", {}, "The server is slow to answer."), button("Try again", retry)), patience);
	return sign;
}

/** @param {unknown} error @param {Child[]} ways out of it */
export const failure = (error, ...ways) =>
	h(
		"div",
		{ class: "failure", role: "alert" },
		h("p", {}, error instanceof Error ? error.message : String(error)),
		ways.some(Boolean) && row(...ways),
	);

/** A failure, with another try unless it is bad input. @param {unknown} error @param {() => unknown} retry @param {Child[]} ways out of it besides */
export const setback = (error, retry, ...ways) =>
	failure(error, !(error instanceof Mistake) && button("Try again", retry), ...ways);

/** @param {string[]} list of a reply */
export const warningTexts = (list = []) => [...new Set(list)].filter((text) => !isOfLanguage(text)).map(plainWarning);

/** @param {string[]} [list] of a reply */
export const warnings = (list) => warningTexts(list).map((text) => h("p", { class: "warning" }, text));
