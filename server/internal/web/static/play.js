// The screen on which a person plays a leg against bots. The link is the whole game.

import { call, latest, pause, setup } from "./api.js";
import { cardFace, colorMark } from "./cards.js";
import {
	arrowKeys,
	button,
	copyButton,
	dialog,
	failure,
	field,
	fill,
	h,
	markMistake,
	panel,
	row,
	select,
	waiting,
} from "./dom.js";
import { gameRequest, linkTo, movesText, positionLink, remember } from "./link.js";
import { rulesEditor, rulesName } from "./rules.js";
import { tableView } from "./table.js";
import { choices, count, entryText, moveName, percent } from "./words.js";

const PACES = [
	["1800", "Slow"],
	["900", "Normal"],
	["350", "Fast"],
	["0", "At once"],
];
const CALLS = [
	["", "Automatic"],
	["1", "By hand"],
];
const pace = () => localStorage.getItem("pace") ?? "900";

/** @param {Element} main @param {Record<string, string>} link @param {AbortSignal} screen */
export const play = (main, link, screen) => (Object.keys(link).length ? game : newGame)(main, link, screen);

/** @param {Element} main @param {Record<string, string>} _ @param {AbortSignal} screen */
function newGame(main, _, screen) {
	/** @type {Record<string, string>} */
	const f = { bots: "3", skill: String(setup.maxSkill), style: "STYLE_NATURAL", calls: "" };
	const [run, status] = [latest(screen), h("div")];
	const choice = (/** @type {string} */ name, /** @type {string[][]} */ options) =>
		select(options, f[name], (value) => Object.assign(f, { [name]: value }));
	const upTo = (/** @type {number} */ most) => Array.from({ length: most }, (_, i) => [String(i + 1), String(i + 1)]);
	const start = () =>
		run(
			async (signal) => {
				fill(status, waiting("Dealing…"));
				const fields = { seed: String(crypto.getRandomValues(new Uint32Array(1))[0]), ...f };
				await call("games:play", gameRequest(fields), signal);
				location.hash = linkTo("play", fields);
			},
			(error) => fill(status, !markMistake(form, error) && failure(error)),
		);
	const form = panel(
		"New game",
		h(
			"div",
			{ class: "cards hand", "aria-hidden": true },
			...setup.cards.filter((_, i) => i % 12 === 7 || i === 52).map((card) => cardFace(card)),
		),
		row(
			field("Bots", choice("bots", upTo(setup.maxBots))),
			field("Skill", choice("skill", upTo(setup.maxSkill))),
			field("Style", choice("style", choices("v1Style"))),
			field("Calling UNO", choice("calls", CALLS)),
		),
		h("small", {}, "Skill 1 is a beginner. A natural bot plays a card when it can, and the strongest may draw instead."),
		rulesEditor({}, (rules) => Object.assign(f, { rules: JSON.stringify(rules) })),
		button("Deal", start, { class: "primary" }),
		status,
	);
	fill(main, h("div", { class: "narrow" }, form));
}

/** @param {Element} main @param {Record<string, string>} f @param {AbortSignal} screen */
function game(main, f, screen) {
	const request = gameRequest(f);
	const [run, runHint] = [latest(screen), latest(screen)];
	const table = h("section", { class: "panel table", "aria-label": "Table", tabindex: -1, onkeydown: arrowKeys });
	const [note, tools, news] = [h("div", { "aria-live": "polite" }), row(), h("p", { class: "news", role: "status" })];
	const list = h("ol", { class: "moves", tabindex: 0, "aria-label": "Moves, the latest first" });
	const about = `${count(request.bots.length, "bot")} at skill ${f.skill ?? setup.maxSkill} · ${rulesName(request.rules)} rules`;
	fill(
		main,
		h(
			"div",
			{ class: "columns" },
			h("div", { class: "stack" }, table, news, note, tools),
			panel(
				"Moves",
				h("small", {}, about),
				list,
				row(
					field(
						"Bots' pace",
						select(PACES, pace(), (value) => localStorage.setItem("pace", value)),
					),
				),
				row(
					copyButton("Copy link", () => location.href),
					h("a", { class: "button", href: linkTo("play", {}) }, "New game"),
				),
			),
		),
	);
	send(request.moves);

	/** @param {Move[]} moves */
	function send(moves) {
		runHint(async () => {}, console.error); // ends a hint that is under way
		document.querySelector("dialog")?.close(); // which gives the focus back to the hand
		if (main.contains(document.activeElement)) table.focus({ preventScroll: true });
		for (const control of [...table.querySelectorAll("button"), ...tools.querySelectorAll("button")]) control.disabled = true;
		fill(note, waiting("The bots are thinking…"));
		run(
			async (signal) => {
				/** @type {Turn} */
				const turn = await call("games:play", { ...request, moves }, signal);
				f.moves = movesText(turn.moves ?? []);
				remember("play", f);
				fill(note);
				for (const view of turn.tables.slice(0, -1)) {
					if (pace() === "0") break;
					show(turn, view, false);
					await pause(Number(pace()), signal);
				}
				show(turn, turn.tables[turn.tables.length - 1], true);
				if (!turn.over && !turn.legalMoves) send(turn.moves ?? []);
			},
			(error) =>
				fill(
					note,
					failure(
						error,
						button("Try again", () => send(moves)),
					),
				),
		);
	}

	/** @param {Turn} turn @param {Table} view @param {boolean} last */
	function show(turn, view, last) {
		const [names, legal, moves] = [turn.log.players, (last && turn.legalMoves) || [], turn.moves ?? []];
		const uno = h("button", { type: "button", "aria-pressed": "false", onclick: (e) => (e.target.ariaPressed = "true") }, "UNO!");
		/** @param {Move} move */
		const make = (move) =>
			send([...moves, move, ...(move.card && uno.ariaPressed === "true" ? [{ action: "ACTION_CALL_UNO" }] : [])]);
		/** @param {Move} move */
		const moveButton = (move) =>
			h(
				"button",
				{ type: "button", class: "move", onclick: () => make(move) },
				move.color && colorMark(move.color),
				move.action === "ACTION_DRAW" && view.pendingDraw ? `Take ${view.pendingDraw}` : moveName(move, names),
			);
		const hand = (view.hand ?? []).map((card) => {
			const ways = legal.filter((move) => move.card?.code === card.code);
			const choose = () => {
				const box = dialog("Play it how?", h("div", { class: "ways", onkeydown: arrowKeys }, ...ways.map(moveButton)));
				box.querySelectorAll("button")[1].focus(); // the first is Close
			};
			return button(cardFace(card), () => (ways.length > 1 ? choose() : make(ways[0])), {
				class: ways.length ? "playable" : undefined,
				disabled: !ways.length,
			});
		});
		const over = last && turn.over;
		const review = h("a", { class: over ? "button primary" : "button", href: linkTo("review", f) }, "Review");
		const prompt = h(
			"div",
			{ class: "row prompt" },
			h("h2", {}, over ? outcome(turn) : question(view, names, legal)),
			...legal.filter((move) => !move.card).map(moveButton),
			f.calls && hand.length === 2 && legal.some((move) => move.card) && uno,
			Boolean(view.uncalledSeat) &&
				button(`Catch ${names[view.uncalledSeat ?? 0]}`, () =>
					send([...moves.slice(0, view.movesMade), { action: "ACTION_CATCH" }]),
				),
			over && review,
		);
		const focused = table.contains(document.activeElement);
		fill(table, ...tableView({ deckSize: 0, ...view, ...(over && { seatToMove: 0 }) }, names, hand, prompt));
		/** @type {HTMLElement | null} */
		const first = table.querySelector(".playable") ?? table.querySelector(".move, a");
		if (focused) (first ?? table).focus({ preventScroll: true });

		const entries = (turn.log.entries ?? [])
			.slice(0, view.entries ?? 0)
			.filter((entry) => entry.type !== "EVENT_TYPE_REVEAL" || entry.player === names[0]);
		const lines = entries.flatMap((entry) => entryText(entry) ?? []).reverse();
		fill(list, ...lines.map((line) => h("li", {}, line)));
		news.textContent = lines.length ? `${lines.slice(0, 2).reverse().join(". ")}.` : "The cards are dealt.";
		const asked = turn.askedAt?.at(-1);
		fill(
			tools,
			button("Hint", () => hint(turn), { disabled: !legal.length }),
			button("Take back", () => send(moves.slice(0, asked)), { disabled: asked === undefined }),
			last && turn.state && h("a", { class: "button", href: positionLink(turn.state, request.rules) }, "Open in Position"),
			!over && asked !== undefined && review,
		);
	}

	/** @param {Turn} turn */
	function hint(turn) {
		fill(note, waiting("Thinking…"));
		runHint(
			async (signal) => {
				/** @type {Ranking} */
				const {
					moves: [best],
				} = await call("moves:rank", { log: turn.log, rules: request.rules, explain: true, maxMoves: 1 }, signal);
				fill(note, h("p", { class: "hint" }, h("b", {}, `${moveName(best)} wins ${percent(best.winProbability)}. `), best.hint));
			},
			(error) => fill(note, failure(error)),
		);
	}
}

/** @param {Table} view @param {string[]} names @param {Move[]} legal */
function question({ seatToMove = 0, handSizes }, names, legal) {
	if (legal.length) return seatToMove ? `Jump in before ${names[seatToMove]}?` : "Your turn";
	return `${handSizes[0] ? "" : "You are out. "}${seatToMove ? `${names[seatToMove]} is to move…` : "One moment…"}`;
}

/** @param {Turn} turn */
function outcome({ winnerSeat, points = 0, log }) {
	if (winnerSeat === undefined) return "The game was stopped: it is too long.";
	return `${winnerSeat ? `${log.players[winnerSeat]} wins` : "You win"}, with ${count(points, "point")}.`;
}
