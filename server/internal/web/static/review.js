// The screen that steps through a game, with each of one player's choices graded.

import { call, latest } from "./api.js";
import { cardFace } from "./cards.js";
import { curveChart, SIGNS } from "./curve.js";
import { button, copyButton, failure, field, fill, h, panel, row, select, waiting, warnings } from "./dom.js";
import { gameRequest, linkTo, positionLink, remember, short } from "./link.js";
import { standardRules } from "./rules.js";
import { openForm, save } from "./saved.js";
import { tableView } from "./table.js";
import { entryText, moveName, percent, title } from "./words.js";

/** @param {Decision} decision */
const gradeOf = ({ grade }) =>
	h("span", { class: `grade ${short(grade)}` }, `${title(short(grade))} ${SIGNS[grade] ?? ""}`.trim());

/** @param {Record<string, string>} f @param {AbortSignal} signal */
async function gameOf(f, signal) {
	if (f.log) {
		const opened = sessionStorage.getItem("log");
		if (!opened) throw new Error("This log was opened in another tab. Open its file here too.");
		return JSON.parse(opened);
	}
	const request = gameRequest(f);
	/** @type {Turn} */
	const { log } = await call("games:play", request, signal);
	return { log: { ...log, player: undefined, playerToMove: undefined }, rules: request.rules };
}

/** @param {Element} main @param {Record<string, string>} f @param {AbortSignal} screen */
export function review(main, f, screen) {
	if (!Object.keys(f).length) return openForm(main);
	const run = latest(screen);
	const another = () => h("a", { class: "button", href: linkTo("review", {}) }, "Open a log");
	const load = () =>
		run(
			async (signal) => {
				fill(main, waiting("Reviewing each choice…"));
				const game = await gameOf(f, signal);
				/** @type {string[]} */
				const known = [game.players?.length ? game.players : [game.log.dealt ?? []].flat().map((hand) => hand?.player)].flat();
				/** @type {Review} */
				const result = await call(
					"games:review",
					{ ...game, players: f.player ? [f.player] : known.slice(0, 1), positions: true, objective: undefined }, // it shows chances to win
					signal,
				);
				const player = result.players?.[0];
				if (!player?.curve) throw new Error("This log has no move of that player to review.");
				const players = select(
					known.map((id) => [id, id]),
					player.player,
					(id) => {
						Object.assign(f, { player: id, at: "" });
						load();
					},
				);
				const tools = row(
					known.length > 1 && field("Player", players),
					button("Save the log", () => save(game)),
					!f.log && copyButton("Copy link", () => location.href),
					another(),
				);
				show(main, f, { result, player, curve: player.curve, rules: standardRules(game.rules), tools }, signal);
			},
			(error) => fill(main, failure(error, button("Try again", load), another())),
		);
	load();
}

/** @param {Element} main @param {Record<string, string>} f
 * @param {{result: Review, player: PlayerReview, curve: Moment[], rules: Rules, tools: Element}} parts @param {AbortSignal} signal */
function show(main, f, { result, player, curve, rules, tools }, signal) {
	const decisions = (result.decisions ?? []).filter((d) => d.player === player.player);
	const [chart, table, verdict] = [
		curveChart(curve, decisions, go),
		h("section", { class: "panel table", "aria-label": "Table" }),
		h("div", { class: "stack", "aria-live": "polite" }),
	];
	const items = decisions.map((d) =>
		h(
			"button",
			{ type: "button", onclick: () => go(d.moment ?? 0) },
			h(
				"span",
				{},
				`${(d.moment ?? 0) + 1}. ${moveName(d.played)}`,
				d.grade !== "GRADE_BEST" && h("small", {}, `Better: ${moveName(d.best)}`),
			),
			gradeOf(d),
		),
	);
	const list = h("ol", { class: "choices" }, ...items.map((item) => h("li", {}, item)));
	const figures = {
		Accuracy: player.accuracy === undefined ? "–" : percent(player.accuracy),
		Luck: `${percent(player.goodLuck)} good`,
		Inaccuracies: player.inaccuracies,
		Mistakes: player.mistakes,
		Blunders: player.blunders,
	};
	let at = 0;
	fill(
		main,
		h(
			"div",
			{ class: "columns" },
			h(
				"div",
				{ class: "stack" },
				panel(
					"Chance to win",
					...warnings(result.warnings),
					chart.element,
					row(
						button("← Back", () => go(at - 1)),
						button("Next →", () => go(at + 1)),
						h("small", {}, "Or use the arrow keys, or click the curve."),
					),
					verdict,
				),
				table,
			),
			h(
				"div",
				{ class: "stack" },
				panel(
					result.winner ? `Winner: ${result.winner}` : "Unfinished game",
					h(
						"dl",
						{},
						...Object.entries(figures).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, String(value ?? 0)))),
					),
					tools,
				),
				panel("Choices", list),
			),
		),
	);
	addEventListener(
		"keydown",
		(event) => {
			const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: curve.length }[event.key];
			if (to === undefined || event.altKey || event.metaKey || /** @type {Element} */ (event.target).closest("select, dialog"))
				return;
			event.preventDefault();
			go(to);
		},
		{ signal },
	);
	go(Math.trunc(Number(f.at)) || 0);

	/** @param {number} moment */
	function go(moment) {
		at = Math.max(0, Math.min(moment, curve.length - 1));
		remember("review", Object.assign(f, { at: String(at) }));
		chart.mark(at);
		const { state, seatPlayers: names = [], winProbability, forced } = curve[at];
		const index = decisions.findIndex((d) => (d.moment ?? 0) === at);
		const d = decisions[index];
		for (const [i, item] of items.entries()) item.setAttribute("aria-current", String(i === index));
		if (d) list.scrollTop = items[index].offsetTop - list.clientHeight / 2;
		fill(
			verdict,
			h(
				"div",
				{ class: "row spread" },
				h("h3", {}, state ? `Move ${at + 1}: ${percent(winProbability)} to win` : `The end. Winner: ${result.winner}`),
				state && h("a", { class: "button", href: positionLink(state, rules) }, "Open in Position"),
			),
			d &&
				h(
					"p",
					{},
					gradeOf(d),
					h("b", {}, ` ${moveName(d.played)}. `),
					d.grade !== "GRADE_BEST" &&
						`${moveName(d.best)} came out ahead, by ${percent(d.loss)} ±${(100 * (d.margin ?? 0)).toFixed(1)}. `,
					d.hint,
				),
			!d && state && h("p", { class: "muted" }, forced ? "This move was not the player's choice." : "There was only one move."),
		);
		table.hidden = !state;
		if (!state) return;
		const before = (state.history ?? [])
			.slice(-3)
			.flatMap((e) => entryText({ ...e, player: names[e.seat ?? 0], targetPlayer: names[e.targetSeat ?? -1] }) ?? []);
		fill(
			table,
			...tableView(
				{ ...state, handSizes: [state.hand.length, ...state.opponentHandSizes] },
				names,
				state.hand.map((card) => cardFace(card)),
				before.length > 0 && h("p", { class: "news" }, `${before.join(". ")}.`),
			),
		);
	}
}
