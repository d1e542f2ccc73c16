// The grades of a player's choices.

import { button, h } from "../base/dom.js";
import { short } from "../base/link.js";
import { moveName, title } from "../base/words.js";

/** @typedef {import("./source.js").Study} Study */

/** Each poor grade has a sign, so that none is told by colour alone. @type {Record<string, string>} */
export const SIGNS = { GRADE_INACCURACY: "?!", GRADE_MISTAKE: "?", GRADE_BLUNDER: "??" };

/** @param {string} grade */
export const gradeTag = (grade) =>
	h("span", { class: `grade ${short(grade)}` }, `${title(short(grade))} ${SIGNS[grade] ?? ""}`.trim());

/** @param {Study} study @param {number} at */
export const decisionAt = ({ review }, at) => review.decisions?.find((decision) => (decision.moment ?? 0) === at);

/** @param {Study} study @param {(step: number) => void} go */
export function choiceList({ review: { decisions = [] } }, go) {
	const items = decisions.map(({ moment = 0, played, best, grade }) => {
		const better = grade !== "GRADE_BEST" && h("small", {}, `Best: ${moveName(best)}`);
		const label = [h("span", { class: "number" }, `${moment + 1}.`), h("span", {}, moveName(played), better), gradeTag(grade)];
		return button(label, () => go(moment));
	});
	const element = h("ol", { class: "choice-list" }, ...items.map((item) => h("li", {}, item)));

	/** @param {number} [at] */
	function mark(at) {
		for (const [i, item] of items.entries()) {
			const current = (decisions[i].moment ?? 0) === at;
			item.setAttribute("aria-current", String(current));
			if (current) element.scrollTop = item.offsetTop - element.clientHeight / 2;
		}
	}
	return { element, mark };
}
