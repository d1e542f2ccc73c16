// One leg against bots. The link is the whole game.

import { call, latest, pause, standard } from "../base/api.js";
import { button, fill, h, icon, linkButton, panel, row } from "../base/dom.js";
import { gameRequest, linkTo, movesText, positionLink, remember } from "../base/link.js";
import { languageOf, setback, waiting } from "../base/status.js";
import { story } from "../base/story.js";
import { percent } from "../base/words.js";
import { guideButton } from "../rules/guide.js";
import { withMotion } from "../table/motion.js";
import { createTable } from "../table/table.js";
import { CALL } from "./prompt.js";
import { recordPanels } from "./record.js";
import { gameScene } from "./scene.js";

/** A table at which a call can be made or caught stays for at least so many milliseconds. */
const TIME_TO_SHOUT = 1600;

/** The moves up to a table, and one more. @param {Turn} turn @param {TableView} view @param {Move} move */
const after = ({ moves = [] }, { movesMade = 0 }, move) => [...moves.slice(0, movesMade), move];

/** @param {Element} main @param {Fields} f @param {AbortSignal} screen */
export function game(main, f, screen) {
	const request = gameRequest(f);
	/** @type {import("../base/link.js").Judging} */
	const judging = { style: "STYLE_NATURAL", ...(request.match && { objective: "OBJECTIVE_MATCH", match: request.match }) };
	const [run, runHint, table, record] = [latest(screen), latest(screen), createTable(), recordPanels(f)];
	const [note, tools, news] = [h("div", { "aria-live": "polite" }), row(), h("p", { class: "news", role: "status" })];
	const advice = panel("advice", tools, note, news);
	/** In standard spelling. @type {Rules | undefined} */
	let rules;
	/** Says that the person has called UNO ahead of the card. */
	let callReady = false;
	/** The table on show. @type {TableView | undefined} */
	let shown;
	/** The card beneath its top card. @type {Card | undefined} */
	let under;
	/** The first entry that the person has not seen at a choice. */
	let unseen = Number.POSITIVE_INFINITY;
	fill(main, h("div", { class: "screen play" }, h("div", {}, table.element), h("div", {}, advice, ...record.panels)));
	if (navigator.userActivation?.hasBeenActive) table.element.focus({ preventScroll: true });
	send(request.moves);

	/** @param {Move[]} moves */
	function send(moves) {
		runHint(async () => {}, reportError); // ends a hint that is under way
		if (tools.contains(document.activeElement)) table.element.focus({ preventScroll: true });
		table.lock();
		for (const control of tools.querySelectorAll("button")) control.disabled = true;
		fill(
			note,
			waiting("The bots are thinking…", () => send(moves)),
		);
		run(
			async (signal) => {
				rules ??= (await standard({ rules: JSON.stringify(request.rules) }, signal)).rules;
				const turn = await call("games:play", { ...request, moves }, signal);
				const calls = callReady && turn.tables[0].callDue;
				callReady = false;
				if (calls) return send(after(turn, turn.tables[0], CALL));
				keep(turn);
				fill(note);
				await playBack(turn, signal);
				if (!turn.over && !turn.legalMoves) send(turn.moves ?? []);
			},
			(error) =>
				fill(
					note,
					setback(error, () => send(moves)),
				),
		);
	}

	/** Puts the game into the address, and if it has changed under the Review tab too. @param {Turn} turn */
	function keep(turn) {
		f.moves = movesText(turn.moves ?? []);
		if (sessionStorage.getItem("play") !== linkTo("play", f)) sessionStorage.setItem("review", linkTo("review", f));
		remember("play", f);
	}

	/** @param {Turn} turn @param {AbortSignal} signal */
	async function playBack(turn, signal) {
		for (const view of turn.tables.slice(0, -1)) {
			const drawing = turn.log.entries?.[(view.entries ?? 0) - 1]?.type === "EVENT_TYPE_DRAW";
			const time = Math.max(record.pace() / (drawing ? 2 : 1), view.callDue || view.uncalledSeat ? TIME_TO_SHOUT : 0);
			if (!time) continue;
			show(turn, view, false);
			await pause(time, signal);
		}
		show(turn, turn.tables[turn.tables.length - 1], true);
	}

	/** @param {Turn} turn @param {TableView} view @param {boolean} last */
	function show(turn, view, last) {
		const upTo = view.entries ?? 0;
		const fresh = shown ? (turn.log.entries ?? []).slice(shown.entries ?? 0, upTo) : [];
		if (fresh.some((entry) => entry.type === "EVENT_TYPE_PLAY")) under = shown?.topCard;
		else if (upTo < (shown?.entries ?? 0)) under = undefined;
		shown = view;
		withMotion(table.element, fresh, turn.log.players, () => showTable(turn, view, last));

		const lines = story(turn.log, turn.log.players[0], { highlights: turn.highlights, fineFor: "not calling UNO" }).filter(
			(line) => line.entry < upTo,
		);
		const told = lines.filter((line, i) => i >= lines.length - 2 || (line.notable && line.entry >= unseen)).slice(-5);
		fill(
			news,
			...told.flatMap((line) => [h(line.notable ? "b" : "span", {}, line.text), " "]),
			!lines.length && "The cards are dealt.",
		);
		record.show(turn, rules ?? {}, lines, last);
		showTools(turn, view, last);
	}

	/** @param {Turn} turn @param {TableView} view @param {boolean} last @param {Move} [advised] */
	function showTable(turn, view, last, advised) {
		/** @param {Move} move */
		const act = (move) => {
			unseen = last ? (view.entries ?? 0) : Math.min(unseen, view.entries ?? 0);
			send(after(turn, view, move));
		};
		const readyCall = () => {
			callReady = true;
		};
		table.show({ ...gameScene({ f, rules: rules ?? {}, turn, view, last, advised, callReady, readyCall, act }), under });
	}

	/** @param {Turn} turn @param {TableView} view @param {boolean} last */
	function showTools(turn, view, last) {
		const asked = turn.askedAt?.at(-1);
		const takeBack = () => send((turn.moves ?? []).slice(0, asked));
		fill(
			tools,
			button([icon("bulb"), "Hint"], () => hint(turn, view), { disabled: !last || !turn.legalMoves }),
			button([icon("undo"), "Take back"], takeBack, { disabled: asked === undefined }),
			guideButton(rules ?? {}),
			last && turn.state && linkButton("Analyse", positionLink(turn.state, request.rules, judging)),
		);
	}

	/** @param {Turn} turn @param {TableView} view */
	function hint(turn, view) {
		const again = () => hint(turn, view);
		const asked = { log: turn.log, rules: request.rules, ...judging, explain: true, language: navigator.language, maxMoves: 1 };
		fill(note, waiting("Thinking…", again));
		runHint(
			async (signal) => {
				const ranking = await call("moves:rank", asked, signal);
				const [best] = ranking.moves;
				const chance = h("small", {}, ` ${percent(best.winProbability)} to win`);
				fill(note, h("p", { class: "hint" }, h("span", { lang: languageOf(ranking) }, best.hint), chance));
				showTable(turn, view, true, best);
			},
			(error) => fill(note, setback(error, again)),
		);
	}
}
