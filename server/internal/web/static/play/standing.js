// How the person stands: in the match, by level, and in the bots' eyes.

import { h, heading } from "../base/dom.js";
import { setup } from "../base/setup.js";
import { count, levelText } from "../base/words.js";
import { evenLevel, ownRating } from "./rating.js";

/** @param {number} share */
const meter = (share) => h("span", { class: "meter", "--share": Math.min(share, 1) });

/** @param {Fields} f @param {string[]} names @param {number[]} scores by seat */
export function scoresView(f, names, scores) {
	const rows = names.map((name, seat) =>
		h("li", {}, h("span", {}, name), meter((scores[seat] ?? 0) / Number(f.target)), h("b", {}, String(scores[seat] ?? 0))),
	);
	return [heading(`Match to ${f.target}`, h("small", {}, `Leg ${Number(f.legs ?? 0) + 1}`)), h("ol", {}, ...rows)];
}

export function levelView() {
	const rating = ownRating();
	const next = `${evenLevel()} of ${setup.maxSkill}`;
	if (!rating)
		return [heading("Your level"), h("small", {}, `Finish a leg to get one. The bots start at ${next}, and then follow it.`)];
	const { level, margin = 0, legs = 0 } = rating;
	const at = (/** @type {number} */ value) => Math.min(Math.max((value - 1) / (setup.maxSkill - 1), 0), 1);
	return [
		heading("Your level", h("b", {}, levelText(rating))),
		h("span", { class: "range", "--low": at(level - margin), "--at": at(level), "--high": at(level + margin) }),
		h("small", {}, `From your choices in ${count(legs, "leg")}. A new leg has bots at ${next}.`),
	];
}

/** @param {number} [expert] */
export function readingView(expert) {
	if (expert === undefined) return [heading("How the bots read you"), h("small", {}, "They have yet to see you play.")];
	const verdict =
		expert < 0.1 ? "A casual player" : expert < 0.4 ? "Not sure yet" : expert < 0.75 ? "Perhaps an expert" : "An expert";
	const chance = Math.min(Math.max(Math.round(100 * expert), 1), 99);
	return [
		heading("How the bots read you", h("b", {}, verdict)),
		meter(expert),
		h("small", {}, `They give it ${chance}% that you play as an expert does, and choose their moves to suit.`),
	];
}
