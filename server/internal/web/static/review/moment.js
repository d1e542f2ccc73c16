// One step of a review in words: the move, its grade, and all that led up to it.

import { button, fill, h, icon, linkButton, panel, row } from "../base/dom.js";
import { languageOf } from "../base/language.js";
import { positionLink } from "../base/link.js";
import { chanceToWin, inUnit, moveName } from "../base/words.js";
import { narrate, passage } from "../story/lines.js";
import { lineView } from "../story/view.js";
import { decisionAt, gradeTag } from "./grades.js";
import { outcome } from "./report.js";
import { judgingOf } from "./source.js";

/** @typedef {import("./source.js").Study} Study */

/** @param {Study} study @param {(step: number | undefined) => void} go */
export function momentPanel(study, go) {
	const { steps, tale, player, rules } = study;
	const [lines, last] = [narrate(tale, player.player), steps.length - 1];
	let at = 0;
	const back = button(icon("back"), () => go(at - 1), { "aria-label": "Back" });
	const next = button(icon("next"), () => go(at + 1), { "aria-label": "Next", class: "primary" });
	const [title, body, ways] = [h("h2"), h("div", { class: "stack tight", "aria-live": "polite" }), row()];
	const element = panel("moment", h("div", { class: "steps" }, back, title, next), body, ways);
	element.tabIndex = -1;

	/** @param {number} step */
	function show(step) {
		at = step;
		const { state, seatPlayers = [], winProbability, entry = 0 } = steps[at];
		const [from, to] = [at ? (steps[at - 1].entry ?? 0) : 0, at === last ? Number.POSITIVE_INFINITY : entry];
		const events = passage(lines, from, to);
		[back.ariaDisabled, next.ariaDisabled] = [String(at === 0), String(at === last)];
		fill(
			title,
			state ? `Move ${at + 1} of ${last}` : "The end",
			state && h("small", {}, chanceToWin(winProbability, study.inMatch)),
		);
		fill(
			body,
			...(state ? verdict(study, at) : [h("p", { class: "verdict" }, h("b", {}, outcome(study)))]),
			events.length > 0 && h("h3", {}, at ? "Since the move before" : "Since the deal"),
			h("ol", { class: "events" }, ...events.map((line) => lineView("li", line))),
		);
		fill(
			ways,
			button("Report", () => go(undefined)),
			state && linkButton("Open in Position", positionLink(state, rules, judgingOf(study, seatPlayers))),
		);
	}
	return { element, show };
}

/** @param {Study} study @param {number} at */
function verdict(study, at) {
	const { move, forced, forbidden } = study.steps[at];
	const decision = decisionAt(study, at);
	const name = h("b", {}, move && moveName(decision?.played ?? move));
	if (!decision) {
		const [tag, why] = forbidden
			? ["Forbidden", "The rules forbid this move, so it has no grade."]
			: forced
				? ["Not chosen", "This move was not the player's choice."]
				: ["Forced", "It was the only move."];
		return [
			h("p", { class: "verdict" }, h("span", { class: `grade ${forbidden ? "blunder" : "none"}` }, tag), name),
			h("p", {}, why),
		];
	}
	const { grade, best, loss = 0, margin = 0, hint } = decision;
	const unit = study.names.objective;
	return [
		h("p", { class: "verdict" }, gradeTag(grade), name),
		h("p", { class: "explanation", lang: languageOf(study.review) }, hint),
		grade !== "GRADE_BEST" &&
			h(
				"small",
				{},
				`${moveName(best)} came out ahead, by ${inUnit(loss, unit)} ±${inUnit(margin, unit)}${study.inMatch ? " of the chance to win the match" : ""}.`,
			),
	];
}
