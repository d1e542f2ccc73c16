// A ranking as a list of bars.

import { h, icon, svg } from "../base/dom.js";
import { languageOf } from "../base/language.js";
import { short } from "../base/link.js";
import { warnings } from "../base/status.js";
import { inUnit, isDark, moveName, percent, rounded, title } from "../base/words.js";
import { cardBack, cardFace, colorMark } from "../table/cards.js";

/** How an evaluator's numbers are shown. A bar runs from 0 to a value, on a track from `low` to `high`.
 * @typedef {{value: (move: RankedMove) => number, text: (value: number) => string, aside?: (move: RankedMove) => string,
 * low: number, high: number, legend: string}} Scale */

/** @param {RankedMove[]} moves @param {{evaluator?: string, objective?: string}} request @returns {Scale} */
function scaleOf(moves, { evaluator, objective = "OBJECTIVE_WIN" }) {
	const score = (/** @type {RankedMove} */ move) => move.score ?? 0;
	const most = Math.max(1, ...moves.map((move) => Math.abs(score(move))));
	const noise = "A move that trails by less than its ± may be the better one.";
	if (evaluator === "EVALUATOR_DIJKSTRA") {
		const legend = "The cost of the cheapest way to play out the hand, where a draw is dear. Lower is better.";
		return { value: (move) => -score(move), text: (cost) => `costs ${rounded(cost)}`, low: 0, high: most, legend };
	}
	if (evaluator === "EVALUATOR_MINIMAX") {
		const unit = objective === "OBJECTIVE_POINTS" ? "in points" : "from −1, a sure loss, to +1, a sure win";
		const legend = `The mean outcome over sampled deals, ${unit}. It is no chance to win.`;
		return {
			value: score,
			text: (value) => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(2),
			low: -most,
			high: most,
			legend,
		};
	}
	if (objective === "OBJECTIVE_POINTS" || objective === "OBJECTIVE_PLACE") {
		const legend = `${objective === "OBJECTIVE_POINTS" ? "The points to expect" : "Minus the place to expect"}. ${noise}`;
		return { value: score, text: rounded, low: -most, high: most, legend };
	}
	if (objective === "OBJECTIVE_MATCH") {
		const aside = (/** @type {RankedMove} */ move) => `${percent(move.winProbability)} leg`;
		const legend = `The chance to win the match, and this leg of it. ${noise}`;
		return { value: score, text: (chance) => `${percent(chance)} match`, aside, low: 0, high: 1, legend };
	}
	const value = (/** @type {RankedMove} */ move) => move.winProbability ?? 0;
	const order = moves.some((move) => value(move) > value(moves[0])) ? " The order also goes by your style." : "";
	return { value, text: percent, low: 0, high: 1, legend: `The chance to win.${order} ${noise}` };
}

/** @param {RankedMove} move @param {Scale} scale */
function bar(move, { value, low, high }) {
	const at = (/** @type {number} */ n) => (100 * (Math.min(Math.max(n, low), high) - low)) / (high - low);
	const [end, margin] = [value(move), move.margin ?? 0];
	return svg(
		"svg",
		{ class: "bar", "aria-hidden": true },
		svg("rect", { x: `${Math.min(at(0), at(end))}%`, width: `${Math.abs(at(end) - at(0))}%`, height: "100%" }),
		margin > 0 && svg("line", { x1: `${at(end - margin)}%`, x2: `${at(end + margin)}%`, y1: "50%", y2: "50%" }),
	);
}

/** @param {RankedMove} move */
function picture(move) {
	if (move.card) return cardFace(move.card, { "aria-hidden": true }, isDark(move.color));
	if (move.action === "ACTION_DRAW") return cardBack();
	return move.action === "ACTION_NAME_COLOR" && move.color ? colorMark(move.color) : h("span");
}

/** @param {RankedMove} move @param {Scale} scale @param {string} [objective] */
function item(move, scale, objective) {
	const plan = (move.plan ?? []).map((step) => (step.seat ? `seat ${step.seat}: ` : "") + moveName(step));
	const margin = Boolean(move.margin) && h("small", {}, ` ±${inUnit(move.margin ?? 0, objective).replace(/%| .*/, "")}`);
	const summary = h(
		"summary",
		{},
		picture(move),
		h("b", {}, moveName(move)),
		h(
			"span",
			{ class: "value" },
			scale.text(scale.value(move)),
			margin,
			scale.aside && h("small", { class: "aside" }, scale.aside(move)),
		),
		bar(move, scale),
		icon("next"),
	);
	const reasons = [move.comparison, move.reason, plan.length > 1 && `Plan: ${plan.join(" → ")}`];
	return h("li", {}, h("details", {}, summary, ...reasons.map((text) => Boolean(text) && h("p", {}, text))));
}

/** @param {Ranking[]} ranked @param {{evaluator?: string, objective?: string}[]} requests that they answer */
export function rankings(ranked, requests) {
	const lists = ranked.map(({ moves }, i) => {
		const scale = scaleOf(moves, requests[i]);
		return h(
			"div",
			{ class: "stack tight" },
			ranked.length > 1 && h("h3", {}, title(short(requests[i].evaluator))),
			h("ol", { class: "ranking" }, ...moves.map((move) => item(move, scale, requests[i].objective))),
			h("small", {}, scale.legend),
		);
	});
	const hint = h("p", { class: "hint", lang: languageOf(ranked[0]) }, ranked[0].moves[0].hint);
	return [hint, ...warnings(ranked.flatMap((ranking) => ranking.warnings ?? [])), ...lists];
}
