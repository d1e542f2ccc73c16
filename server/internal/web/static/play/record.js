// What stands beside a game: the scores, the bots' reading of the person, and the moves.

import { setup } from "../base/api.js";
import { fill, h, heading, linkButton, panel, row } from "../base/dom.js";
import { copyButton, field, select } from "../base/form.js";
import { linkTo } from "../base/link.js";
import { count } from "../base/words.js";
import { presetLabel, presetOf } from "../rules/presets.js";

const PACES = [
	["1800", "Slow"],
	["900", "Normal"],
	["350", "Fast"],
	["0", "At once"],
];

/** @param {Fields} f */
export function recordPanels(f) {
	const pace = () => Number(localStorage.getItem("pace") ?? 900);
	const [scores, reading] = [panel("scores"), panel("reading")];
	const list = h("ol", { class: "moves-made", tabindex: 0, "aria-label": "Moves, the latest first" });
	const about = h("small");
	const moves = panel(
		"record",
		heading("Moves", about),
		list,
		row(
			field(
				"Pace",
				select(PACES, String(pace()), (value) => localStorage.setItem("pace", value)),
			),
			copyButton("Copy link", () => location.href),
			linkButton("New game", linkTo("play", {})),
		),
	);

	/** @param {Turn} turn @param {Rules} rules
	 * @param {import("../base/story.js").Line[]} lines so far @param {boolean} last says that they are all */
	function show(turn, rules, lines, last) {
		about.textContent = `${count(Number(f.bots), "bot")} at skill ${f.skill ?? setup.maxSkill} · ${presetLabel(presetOf(rules))} rules`;
		fill(list, ...lines.toReversed().map((line) => h("li", { class: line.notable && "notable" }, line.text)));
		if (turn.scores)
			fill(scores, ...standing(f, turn.log.players, last ? turn.scores : (f.scores?.split(",").map(Number) ?? [])));
		if (last || !reading.firstChild) fill(reading, ...readingOf(turn.reading ?? (f.reading ? Number(f.reading) : undefined)));
	}

	return { panels: [scores, reading, moves], show, pace };
}

/** @param {number} share */
const meter = (share) => h("span", { class: "meter", "--share": Math.min(share, 1) });

/** @param {Fields} f @param {string[]} names @param {number[]} scores by seat */
function standing(f, names, scores) {
	const rows = names.map((name, seat) =>
		h("li", {}, h("span", {}, name), meter((scores[seat] ?? 0) / Number(f.target)), h("b", {}, String(scores[seat] ?? 0))),
	);
	return [heading(`Match to ${f.target}`, h("small", {}, `Leg ${Number(f.legs ?? 0) + 1}`)), h("ol", {}, ...rows)];
}

/** @param {number} [expert] */
function readingOf(expert) {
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
