// What is wrong with a log, which a reader must know before any figure of its report.

import { h, linkButton, row } from "../base/dom.js";
import { linkTo } from "../base/link.js";
import { warningTexts } from "../base/status.js";

/** So many stand open. */
const FIRST = 2;

/** @param {string[]} texts */
const list = (texts) => h("ul", {}, ...texts.map((text) => h("li", {}, text)));

/** It is undefined for a whole and sound game. @param {import("./source.js").Study} study */
export function caveats({ review, upload }) {
	const early = upload ? "The log stops before anybody has won." : "Nobody has won this leg so far.";
	const texts = [...(review.winner ? [] : [early]), ...warningTexts(review.warnings)];
	if (!texts.length) return undefined;
	const more = texts.slice(FIRST);
	return h(
		"div",
		{ class: "caveats warning stack tight" },
		h("b", {}, texts.length > (review.winner ? 0 : 1) ? "This report may be wrong or incomplete" : "This is only part of a game"),
		list(texts.slice(0, FIRST)),
		more.length > 0 && h("details", {}, h("summary", {}, `${more.length} more`), list(more)),
		Boolean(upload) && row(linkButton("Mend the log", linkTo("review", { mend: upload ?? "" }))),
	);
}
