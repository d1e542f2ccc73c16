// The report on a player's game, with each finding one tap from its moment.

import { button, h, heading, icon, panel } from "../base/dom.js";
import { short } from "../base/link.js";
import { languageOf } from "../base/status.js";
import { percent } from "../base/words.js";
import { SIGNS } from "./grades.js";

/** @typedef {import("./source.js").Study} Study */

/** @param {Study} study */
export const outcome = ({ review }) => (review.winner ? `${review.winner} won` : "The game is unfinished");

/** @param {Study} study @param {(step: number) => void} go */
export function report(study, go) {
	const { player, review } = study;
	const lang = languageOf(review);
	const momentOf = (decision = 0) => review.decisions?.[decision]?.moment ?? 0;
	/** @param {string} kind @param {string} label @param {number} moment @param {Child} text */
	const finding = (kind, label, moment, text) =>
		h(
			"li",
			{},
			button([h("b", {}, `${label} · move ${moment + 1}`), text, icon("next")], () => go(moment), { class: kind }),
		);
	/** @param {string} kind @param {string} label @param {Remark} [said] */
	const remark = (kind, label, said) => said && finding(kind, label, momentOf(said.decision), h("span", { lang }, said.text));
	const { habit, costliestMistake, bestFind, turningPoints = [] } = player;
	const element = panel(
		"report",
		heading(outcome(study), h("small", {}, player.player === "You" ? "Your game" : `The game of ${player.player}`)),
		figures(player),
		h("p", { class: "muted", lang }, player.luckText),
		h(
			"ul",
			{ class: "findings" },
			remark("blunder", "Costliest mistake", costliestMistake) ??
				h("li", { class: "muted" }, "No move was shown to be a mistake."),
			remark("best", "Best find", bestFind),
			remark("inaccuracy", "A habit", habit && { decision: habit.decisions[0], text: habit.text }),
			...turningPoints.map((point) =>
				finding("turning", "Turning point", point.moment ?? 0, h("span", {}, swing(player, point))),
			),
		),
		button("Step through the game", () => go(0), { class: "primary large" }),
	);
	element.tabIndex = -1;
	return element;
}

/** @param {PlayerReview} player */
function figures({ accuracy, inaccuracies = 0, mistakes = 0, blunders = 0 }) {
	const dial = h(
		"div",
		{ class: "dial", "--share": accuracy ?? 0 },
		h("b", {}, accuracy === undefined ? "–" : `${Math.floor(100 * accuracy)}%`),
		h("small", {}, "Accuracy"),
	);
	const tallies = Object.entries({
		GRADE_INACCURACY: ["Inaccuracies", inaccuracies],
		GRADE_MISTAKE: ["Mistakes", mistakes],
		GRADE_BLUNDER: ["Blunders", blunders],
	}).map(([grade, [name, n]]) =>
		h(
			"li",
			{},
			h("span", { class: `sign ${short(grade)}`, "aria-hidden": true }, SIGNS[grade]),
			String(name),
			h("b", {}, String(n)),
		),
	);
	return h("div", { class: "figures" }, dial, h("ul", {}, ...tallies));
}

/** @param {PlayerReview} player @param {{moment?: number, change: number, loss?: number}} point */
function swing({ curve = [] }, { moment = 0, change, loss = 0 }) {
	const [before, after] = [curve[moment], curve[moment + 1]].map((point) => percent(point.winProbability));
	const cause = change < 0 && loss >= 0.005 ? `The move gave away ${percent(loss)}.` : "That was luck, or the others' play.";
	return `The chance ${change < 0 ? "fell" : "rose"} from ${before} to ${after}. ${cause}`;
}
