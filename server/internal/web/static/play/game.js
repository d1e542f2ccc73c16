// One leg against bots. The link is the whole game.

import { call, latest, pause, standard } from "../base/api.js";
import { fill, h, linkButton } from "../base/dom.js";
import { gameRequest, linkTo, movesText, remember } from "../base/link.js";
import { setback, waiting } from "../base/status.js";
import { isKnockedOut } from "../story/fates.js";
import { narrate, passage } from "../story/lines.js";
import { withMotion } from "../table/motion.js";
import { createTable } from "../table/table.js";
import { advicePanel } from "./advice.js";
import { beats } from "./beats.js";
import { CALL } from "./prompt.js";
import { evenLevel, rateLeg } from "./rating.js";
import { recordPanels } from "./record.js";
import { gameScene } from "./scene.js";

/** The moves up to a table, and one more. @param {Turn} turn @param {TableView} view @param {Move} move */
const after = ({ moves = [] }, { movesMade = 0 }, move) => [...moves.slice(0, movesMade), move];

/** @param {Element} main @param {Fields} f @param {AbortSignal} screen */
export function game(main, f, screen) {
	if (f.even) f.skill ??= String(evenLevel());
	const request = gameRequest(f);
	const [run, table, record] = [latest(screen), createTable(), recordPanels(f)];
	const advice = advicePanel(request, screen, { takeBack, advise: (advised) => showTable({ advised }) });
	/** The rules in standard spelling, and their cards. @type {Standard | undefined} */
	let spelled;
	/** Says that the person has called UNO ahead of the card. */
	let callReady = false;
	/** Says that the person, who is out, wants to see only the end. */
	let hurried = false;
	/** Says that the person has moved here since the leg was last rated. A link that is only looked at rates nobody. */
	let unrated = false;
	/** What is on show. @type {import("./beats.js").Beat | undefined} */
	let shown;
	/** The card beneath its top card. @type {Card | undefined} */
	let under;
	/** The first entry that the person has not seen at a choice. */
	let unseen = Number.POSITIVE_INFINITY;
	fill(main, h("div", { class: "screen play" }, h("div", {}, table.element), h("div", {}, advice.element, ...record.panels)));
	if (navigator.userActivation?.hasBeenActive) table.element.focus({ preventScroll: true });
	send(request.moves);

	/** @param {Move[]} moves */
	function send(moves) {
		const again = () => send(moves);
		if (advice.element.contains(document.activeElement)) table.element.focus({ preventScroll: true });
		table.lock();
		advice.lock(waiting("The bots are thinking…", again));
		run(
			async (signal) => {
				spelled ??= await standard({ rules: JSON.stringify(request.rules) }, signal);
				const turn = await call("games:play", { ...request, moves }, signal);
				const calls = callReady && turn.tables[0].callDue;
				callReady &&= moves.at(-1)?.action === "ACTION_CATCH"; // which is no turn
				if (calls) return send(after(turn, turn.tables[0], CALL));
				keep(turn);
				if (unrated && (turn.over || isKnockedOut(turn, turn.log.players[0]))) rate(turn);
				advice.say();
				for (const beat of beats(turn, hurried ? undefined : record.pace)) {
					show(beat);
					if (!beat.last) await pause(beat.time, signal);
				}
				if (!turn.over && !turn.legalMoves) send(turn.moves ?? []);
			},
			(error) => advice.say(setback(error, again, !shown && linkButton("New game", linkTo("play", {})))),
		);
	}

	/** @param {Move[]} moves that are left */
	function takeBack(moves) {
		[callReady, hurried] = [false, false];
		send(moves);
	}

	/** @param {Turn} turn */
	function rate(turn) {
		unrated = false;
		rateLeg(f.seed, turn.log, request.rules).then(
			() => record.showLevel(),
			(error) => record.showLevel(setback(error, () => rate(turn))),
		);
	}

	/** Puts the game into the address, and if it has changed under the Review tab too. @param {Turn} turn */
	function keep(turn) {
		f.moves = movesText(turn.moves ?? []);
		if (sessionStorage.getItem("play") !== linkTo("play", f)) sessionStorage.setItem("review", linkTo("review", f));
		remember("play", f);
	}

	/** @param {import("./beats.js").Beat} beat */
	function show(beat) {
		const { turn, view, last } = beat;
		const [from, upTo] = [shown?.view.entries ?? 0, view.entries ?? 0];
		const fresh = shown ? (turn.log.entries ?? []).slice(from, upTo) : [];
		if (upTo < from || view.dark !== shown?.view.dark) under = undefined;
		else if (fresh.some((entry) => entry.type === "EVENT_TYPE_PLAY")) under = shown?.view.topCard;
		shown = beat;
		withMotion(table.element, fresh, turn.log.players, () => showTable());
		const lines = passage(narrate(turn, turn.log.players[0]), 0, upTo);
		advice.show(beat, spelled?.sides ?? [], lines, unseen);
		record.show(turn, spelled?.rules ?? {}, lines, last);
	}

	/** @param {{advised?: RankedMove}} [more] */
	function showTable(more) {
		if (!shown) return;
		const { turn, view, last } = shown;
		/** @param {Move} move */
		const act = (move) => {
			unseen = last ? (view.entries ?? 0) : Math.min(unseen, view.entries ?? 0);
			unrated = Boolean(f.even);
			send(after(turn, view, move));
		};
		const readyCall = () => {
			callReady = true;
		};
		const hurry = () => {
			hurried = true;
			send(turn.moves ?? []);
		};
		table.show({ ...gameScene({ ...shown, ...more, f, rules: spelled?.rules ?? {}, callReady, readyCall, hurry, act }), under });
	}
}
