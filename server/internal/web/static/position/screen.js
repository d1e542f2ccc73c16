// The screen that ranks a position as it is set up.

import { call, latest, pause, standard } from "../base/api.js";
import { button, fill, h, heading, panel } from "../base/dom.js";
import { bringIntoView, field, Mistake, markMistake, select } from "../base/form.js";
import { objectIn, remember, rulesIn } from "../base/link.js";
import { failure, setback, waiting } from "../base/status.js";
import { lean } from "../rules/presets.js";
import { createTable } from "../table/table.js";
import { editableScene } from "./editor.js";
import { positionForm } from "./form.js";
import { handGraph } from "./graph.js";
import { rankings } from "./ranking.js";
import { evaluators, rankAll, requestsOf } from "./request.js";
import { requestViews } from "./snippets.js";

const OPENING = { hand: "R7, R-Draw2, G-Draw2, G2, B5, Y9, Wild", top: "R5", opponents: "2, 6, 4" };

/** Waits for the next key. */
const TYPING = 150;

/** @param {Fields} f @param {AbortSignal} signal */
function read(f, signal) {
	const { more: _, ask: __, ...short } = f;
	return standard({ ...short, rules: JSON.stringify(rulesIn(f)) }, signal);
}

/** @param {Element} main @param {Fields} link @param {AbortSignal} screen */
export function position(main, link, screen) {
	/** @type {Fields} */
	const f = Object.keys(link).length ? link : { ...OPENING };
	for (const name of ["more", "ask"]) objectIn(f, name);
	rulesIn(f);
	const run = latest(screen);
	const load = () =>
		run(
			async (signal) => {
				fill(main, waiting("Reading the position…", load));
				const spelled = await read(f, signal);
				Object.assign(f, spelled.names, spelled.rules && { rules: JSON.stringify(lean(spelled.rules)) });
				show(main, f, spelled, screen);
			},
			(error) => fill(main, setback(error, load)),
		);
	load();
}

/** @param {Element} main @param {Fields} f which it changes @param {import("./editor.js").Cards} cards as f spells them @param {AbortSignal} screen */
function show(main, f, cards, screen) {
	const [run, table, form] = [latest(screen), createTable(), positionForm(f, edit)];
	const [status, results] = [h("div", { class: "status" }), h("div", { class: "stack results" })];
	const [graph, request] = [panel("graph-panel"), panel("request")];
	const evaluator = select([...evaluators(), ["all", "All three"]], f.evaluator, (value) => edit({ evaluator: value }));
	const advice = panel("advice", heading("Ranking", field("Evaluator", evaluator, "evaluator")), status, results);
	const columns = [h("div", {}, table.element, form.element, graph), h("div", {}, advice, request)];
	const whole = h("div", { class: "screen position" }, ...columns);
	/** Says that the text of the cards has changed since it was read. */
	let unread = false;
	fill(main, whole);
	update(0);

	/** @type {import("./editor.js").Edit} */
	function edit(changes, known) {
		Object.assign(f, changes);
		if (known) cards = known;
		else unread ||= ["hand", "top", "rules"].some((name) => name in changes);
		form.sync();
		update(TYPING);
	}

	/** @param {import("./editor.js").Marks} [marks] */
	function showTable(marks) {
		table.show(editableScene(f, () => cards, edit, marks));
	}

	/** @param {boolean} stale */
	function markStale(stale) {
		for (const part of [results, graph, request]) part.inert = stale;
	}

	/** @param {number} delay */
	function update(delay) {
		showTable();
		markStale(true);
		fill(
			status,
			waiting("Ranking…", () => update(0)),
		);
		run(async (signal) => {
			await pause(delay, signal);
			remember("position", f);
			if (unread) {
				cards = await read(f, signal);
				unread = false;
			}
			await rank(signal);
		}, fail);
	}

	/** @param {AbortSignal} signal */
	async function rank(signal) {
		const requests = requestsOf(f, cards.hand);
		const ranked = await rankAll(requests, signal);
		markMistake(whole);
		showTable({ moves: ranked[0].moves });
		fill(status);
		fill(results, ...rankings(ranked, requests));
		fill(request, ...requestViews(requests));
		markStale(false);
		fill(
			graph,
			heading("Hand graph"),
			waiting("Drawing…", () => update(0)),
		);
		const { state, rules } = requests[0];
		const views = await call("hand:analyze", { state, rules }, signal).then(
			(analysis) => handGraph(analysis, cards.top.card, state.pendingDraw),
			(error) => [h("p", { class: "muted" }, `This position has no graph: ${error.reason ?? error.message}`)],
		);
		signal.throwIfAborted();
		fill(graph, heading("Hand graph"), ...views);
	}

	/** @param {unknown} error */
	function fail(error) {
		const control = markMistake(whole, error);
		const mistake = error instanceof Mistake && control ? error : undefined;
		showTable({ faulty: mistake?.path });
		for (const part of [status, graph, request]) fill(part);
		markStale(false);
		const way = control ? button("Show the field", () => bringIntoView(control)) : button("Try again", () => update(0));
		fill(results, failure(mistake?.reason ?? error, way));
	}
}
