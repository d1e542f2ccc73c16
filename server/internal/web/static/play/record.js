// What stands beside a game: how the person stands, and the moves.

import { fill, h, heading, linkButton, panel, row } from "../base/dom.js";
import { copyButton, field, select } from "../base/form.js";
import { linkTo } from "../base/link.js";
import { setup } from "../base/setup.js";
import { count } from "../base/words.js";
import { presetLabel, presetOf } from "../rules/presets.js";
import { lineView } from "../story/view.js";
import { levelView, readingView, scoresView } from "./standing.js";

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
	 * @param {import("../story/lines.js").Line[]} lines so far @param {boolean} last says that they are all */
	function show(turn, rules, lines, last) {
		about.textContent = `${count(Number(f.bots), "bot")} at level ${f.skill ?? setup.maxSkill} · ${presetLabel(presetOf(rules))} rules`;
		fill(list, ...lines.toReversed().map((line) => lineView("li", line)));
		if (turn.scores)
			fill(scores, ...scoresView(f, turn.log.players, last ? turn.scores : (f.scores?.split(",").map(Number) ?? [])));
		// In an even match the level says it better.
		if (f.even) return;
		if (last || !reading.firstChild) fill(reading, ...readingView(turn.reading ?? (f.reading ? Number(f.reading) : undefined)));
	}

	/** @param {Child} [trouble] with the latest leg's rating */
	const showLevel = (trouble) => fill(reading, ...levelView(), trouble);
	if (f.even) showLevel();
	return { panels: [scores, reading, moves], show, showLevel, pace };
}
