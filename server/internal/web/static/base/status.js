// How a call is going.

import { button, h, row } from "./dom.js";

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
		ways.length > 0 && row(...ways),
	);

/** The page asks for the browser's language by itself, so a lack of it is not the reader's concern. @param {string} warning */
const isOfLanguage = (warning) => warning.startsWith("language:");

/** @param {string[]} list */
export const warnings = (list = []) =>
	[...new Set(list)].filter((text) => !isOfLanguage(text)).map((text) => h("p", { class: "warning" }, `Warning: ${text}`));

/** The language of a reply's sentences, where that is the reader's. @param {{warnings?: string[]}} reply */
export const languageOf = (reply) => (reply.warnings?.some(isOfLanguage) ? undefined : navigator.language);

/** A failure that another try may mend. @param {unknown} error @param {() => unknown} retry @param {Child[]} ways out of it besides */
export const setback = (error, retry, ...ways) => failure(error, button("Try again", retry), ...ways);
