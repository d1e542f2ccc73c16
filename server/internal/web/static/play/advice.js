// What stands under a game's table: the tools, a hint, and what has just happened.

import { call, latest } from "../base/api.js";
import { button, fill, h, icon, linkButton, panel, row } from "../base/dom.js";
import { language, languageOf } from "../base/language.js";
import { judgingOfGame, positionLink } from "../base/link.js";
import { setback, waiting } from "../base/status.js";
import { guideButton } from "../rules/guide.js";
import { lineView } from "../story/view.js";

/** @typedef {{takeBack: (moves: Move[]) => void, advise: (move: RankedMove) => void}} Actions */

/** @param {ReturnType<typeof import("../base/link.js").gameRequest>} request @param {AbortSignal} screen @param {Actions} actions */
export function advicePanel(request, screen, { takeBack, advise }) {
	const [run, judging] = [latest(screen), judgingOfGame(request)];
	const [note, tools, news] = [h("div", { "aria-live": "polite" }), row(), h("p", { class: "news", role: "status" })];

	/** @type {Turn | undefined} */
	let toolsFor;

	/** @param {Child} [message] */
	const say = (message) => fill(note, message);

	/** Ends a hint that is under way, and offers nothing until the next table. @param {Child} message */
	function lock(message) {
		run(async () => {}, reportError);
		for (const control of tools.querySelectorAll("button")) control.disabled = true;
		say(message);
	}

	/** @param {import("./beats.js").Beat} beat @param {Card[][]} sides of the deck @param {import("../story/lines.js").Line[]} lines so far
	 * @param {number} unseen the first entry that the person may have missed */
	function show({ turn, last }, sides, lines, unseen) {
		const told = lines.filter((line, i) => i >= lines.length - 2 || (line.notable && line.entry >= unseen)).slice(-6);
		fill(news, ...told.map((line) => lineView("span", line)), !lines.length && "The cards are dealt.");
		// While the bots move, the tools stay as they are, so that no tap on them is lost.
		if (turn === toolsFor && !last) return;
		toolsFor = turn;
		const asked = turn.askedAt?.at(-1);
		fill(
			tools,
			button([icon("bulb"), "Hint"], () => hint(turn), { disabled: !last || !turn.legalMoves }),
			button([icon("undo"), "Take back"], () => takeBack((turn.moves ?? []).slice(0, asked)), { disabled: asked === undefined }),
			guideButton(sides),
			last && turn.state && linkButton("Analyse", positionLink(turn.state, request.rules, judging)),
		);
	}

	/** @param {Turn} turn */
	function hint(turn) {
		const again = () => hint(turn);
		const asked = { log: turn.log, rules: request.rules, ...judging, explain: true, language: language(), maxMoves: 1 };
		say(waiting("Thinking…", again));
		run(
			async (signal) => {
				const ranking = await call("moves:rank", asked, signal);
				say(h("p", { class: "hint", lang: languageOf(ranking) }, ranking.moves[0].hint));
				advise(ranking.moves[0]);
				note.scrollIntoView({ block: "nearest" });
			},
			(error) => say(setback(error, again)),
		);
	}

	return { element: panel("advice", tools, note, news), say, lock, show };
}
