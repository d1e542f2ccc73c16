// The report on a player's game, with each finding one tap from its moment.

import { button, h, heading, icon, panel } from "../base/dom.js";
import { languageOf } from "../base/language.js";
import { short } from "../base/link.js";
import { setup } from "../base/setup.js";
import { count, does, levelText, object, whose } from "../base/words.js";
import { isKnockedOut } from "../story/fates.js";
import { caveats } from "./caveats.js";
import { SIGNS } from "./grades.js";

/** @typedef {import("./source.js").Study} Study */

/** How it ended for the reviewed player. @param {Study} study */
export function outcome({ review: { winner }, player: { player, curve = [] }, tale, inMatch }) {
	const [result, prize] = [curve.at(-1), inMatch ? " the leg" : ""];
	const out = isKnockedOut(tale, player) && `${does(player, "were", "was")} knocked out`;
	if (!winner) return out ? `${out}.` : "The game is unfinished.";
	if (winner === player) return `${player} won${prize}.`;
	if (!result?.move && result?.winProbability === 1) return `${player} won${prize} with ${object(winner)}.`;
	return out ? `${out}, and ${object(winner)} won${prize}.` : `${player} lost${prize} to ${object(winner)}.`;
}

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
	const { rating, habit, costliestMistake, bestFind, turningPoints = [] } = player;
	const element = panel(
		"report",
		caveats(study),
		heading(`${whose(player.player)} ${study.inMatch ? "leg" : "game"}`, h("b", { class: "outcome" }, outcome(study))),
		player.player !== "You" && h("small", {}, `The advice below speaks to ${player.player} as “you”.`),
		figures(player),
		Boolean(rating?.legs) &&
			rating &&
			h(
				"p",
				{ class: "rated" },
				"Level ",
				h("b", {}, levelText(rating)),
				` of ${setup.maxSkill}, from ${count(rating.legs ?? 0, "leg")}.`,
			),
		h("p", { class: "muted", lang }, player.luckText),
		h(
			"ul",
			{ class: "findings" },
			remark("blunder", "Costliest mistake", costliestMistake) ??
				h("li", { class: "muted" }, "No move was shown to be a mistake."),
			remark("best", "Best find", bestFind),
			remark("inaccuracy", "A habit", habit && { decision: habit.decisions[0], text: habit.text }),
			...turningPoints.map((point) => finding("turning", "Turning point", point.moment ?? 0, h("span", { lang }, point.text))),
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
