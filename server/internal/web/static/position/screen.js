// The screen that ranks a position as it is set up.

import { latest, pause } from "../base/api.js";
import { fill, h, heading, linkButton, panel } from "../base/dom.js";
import { field, markMistake, select } from "../base/form.js";
import { linkTo, objectIn, remember, rulesIn } from "../base/link.js";
import { Mistake } from "../base/mistake.js";
import { setback, waiting } from "../base/status.js";
import { GAMES } from "../rules/games.js";
import { lean } from "../rules/presets.js";
import { createTable } from "../table/table.js";
import { askPlus, askUnder, cures, lostPluses } from "./cures.js";
import { Draft, read } from "./draft.js";
import { positionForm } from "./form.js";
import { graphViews } from "./graph.js";
import { rankings } from "./ranking.js";
import { evaluators, rankAll, requestsOf } from "./request.js";
import { editableScene } from "./scene.js";
import { requestViews } from "./snippets.js";

/** Waits for the next key. */
const TYPING = 150;

/** @param {Element} main @param {Fields} link @param {AbortSignal} screen */
export function position(main, link, screen) {
	/** @type {Fields} */
	const f = Object.keys(link).length ? link : { ...GAMES.classic.opening };
	for (const name of ["more", "ask"]) objectIn(f, name);
	rulesIn(f);
	const run = latest(screen);
	const load = () =>
		run(
			async (signal) => {
				fill(main, waiting("Reading the position…", load));
				const [spelled, doubts] = await Promise.all([read(f, signal), lostPluses(f, signal)]);
				Object.assign(f, spelled.names, spelled.rules && { rules: JSON.stringify(lean(spelled.rules)) });
				show(main, f, spelled, doubts, screen);
			},
			(error) => fill(main, setback(error, load, linkButton("Start afresh", linkTo("position", {})))),
		);
	load();
}

/** @param {Element} main @param {Fields} f which it changes @param {Standard} cards as f spells them
 * @param {Awaited<ReturnType<typeof lostPluses>>} doubts about its spelling @param {AbortSignal} screen */
function show(main, f, cards, doubts, screen) {
	const draft = new Draft(f, cards, () => update(TYPING));
	const [run, table, form] = [latest(screen), createTable(), positionForm(draft)];
	const [status, results] = [h("div", { class: "status" }), h("div", { class: "stack results" })];
	const [graph, request] = [panel("graph-panel"), panel("request")];
	const evaluator = select([...evaluators(), ["all", "All three"]], f.evaluator, (value) => draft.set({ evaluator: value }));
	const advice = panel("advice", heading("Ranking", field("Evaluator", evaluator, "evaluator")), status, results);
	const columns = [h("div", {}, table.element, form.element, graph), h("div", {}, advice, request)];
	const whole = h("div", { class: "screen position" }, ...columns);
	const retry = () => update(0);
	fill(main, whole);
	update(0);

	/** @param {import("./scene.js").Marks} [marks] */
	function showDraft(marks) {
		form.sync();
		table.show(editableScene(draft, marks));
		table.element.classList.toggle("unread", draft.unread.has("hand"));
	}

	/** @param {boolean} stale */
	function markStale(stale) {
		if (stale && results.contains(document.activeElement)) table.element.focus({ preventScroll: true });
		for (const part of [results, graph, request]) part.inert = stale;
	}

	/** @param {number} delay */
	function update(delay) {
		showDraft();
		markStale(true);
		fill(status, waiting("Ranking…", retry));
		run(async (signal) => {
			await pause(delay, signal);
			remember("position", f);
			if (await draft.catchUp(signal)) remember("position", f);
			await rank(signal);
		}, fail);
	}

	/** @param {AbortSignal} signal */
	async function rank(signal) {
		const requests = requestsOf(draft);
		const [ranked, under] = await Promise.all([rankAll(requests, signal), askUnder(draft, requests[0], signal)]);
		markMistake(whole);
		showDraft({ moves: ranked[0].moves });
		fill(status);
		fill(results, askPlus(draft, doubts), under, ...rankings(ranked, requests));
		fill(request, ...requestViews(requests));
		markStale(false);
		fill(graph, heading("Hand graph"), waiting("Drawing…", retry));
		const views = await graphViews(draft, requests[0], ranked[0], signal);
		signal.throwIfAborted();
		fill(graph, heading("Hand graph"), ...views);
	}

	/** @param {unknown} error */
	function fail(error) {
		const [control, path] = [markMistake(whole, error), error instanceof Mistake ? error.path : undefined];
		showDraft({ faulty: path });
		for (const part of [status, graph, request]) fill(part);
		markStale(false);
		fill(results, askPlus(draft, doubts), setback(error, retry, ...(path === undefined ? [] : cures(draft, path, control))));
	}
}
