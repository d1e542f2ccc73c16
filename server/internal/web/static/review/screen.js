// The screen that reports on a game, and steps through it with each of one player's choices graded.

import { latest } from "../base/api.js";
import { button, fill, h, heading, linkButton, panel, row } from "../base/dom.js";
import { copyButton, field, select } from "../base/form.js";
import { linkTo, remember } from "../base/link.js";
import { setback, waiting } from "../base/status.js";
import { whose } from "../base/words.js";
import { withMotion } from "../table/motion.js";
import { createTable } from "../table/table.js";
import { curveChart } from "./curve.js";
import { choiceList } from "./grades.js";
import { momentPanel } from "./moment.js";
import { openForm, save } from "./open.js";
import { report } from "./report.js";
import { reviewScene } from "./scene.js";
import { study } from "./source.js";

/** A long game takes longer than a move. */
const PATIENCE = 15_000;

const another = () => linkButton("Open a log", linkTo("review", {}));

/** @param {Element} main @param {Fields} f @param {AbortSignal} screen */
export function review(main, f, screen) {
	if (!Object.keys(f).length || f.mend) return openForm(main, f.mend, screen);
	const run = latest(screen);
	const load = () =>
		run(
			async (signal) => {
				fill(main, h("div", { class: "narrow" }, waiting("Reviewing each choice…", load, PATIENCE)));
				const studied = await study(f, signal);
				if (studied) return show(main, f, studied, tools(f, studied, load), signal);
				const ways = row(!f.log && linkButton("Back to the game", linkTo("play", f), "primary"), another());
				fill(
					main,
					h(
						"div",
						{ class: "narrow" },
						panel("", heading("Nothing to review yet"), h("p", {}, "This game has no move to grade so far."), ways),
					),
				);
			},
			(error) =>
				fill(
					main,
					h(
						"div",
						{ class: "narrow" },
						setback(error, load, f.player && button("Review the first player", () => pick(f, "", load)), another()),
					),
				),
		);
	load();
}

/** @param {Fields} f @param {string} player @param {() => void} reload */
function pick(f, player, reload) {
	Object.assign(f, { player, at: "" });
	reload();
}

/** @param {Fields} f @param {import("./source.js").Study} study @param {() => void} reload */
function tools(f, { game, players, player }, reload) {
	return row(
		players.length > 1 &&
			field(
				"Player",
				select(
					players.map((id) => [id, id]),
					player.player,
					(id) => pick(f, id, reload),
				),
			),
		button("Save the log", () => save(game)),
		!f.log && copyButton("Copy link", () => location.href),
		another(),
	);
}

/** @param {Element} main @param {Fields} f @param {import("./source.js").Study} study @param {Element} tools @param {AbortSignal} signal */
function show(main, f, study, tools, signal) {
	const { steps, tale } = study;
	const last = steps.length - 1;
	const [table, chart, choices, moment] = [createTable(), curveChart(study, go), choiceList(study, go), momentPanel(study, go)];
	const summary = report(study, go);
	const curve = panel(
		"chances",
		heading(`${whose(study.player.player)} chance to win${study.inMatch ? " the leg" : ""}`),
		chart.element,
		chart.legend,
	);
	const list = panel("choices", heading("Choices"), choices.element, tools);
	const whole = h(
		"div",
		{ class: "screen review" },
		h("div", {}, table.element, curve),
		h("div", {}, moment.element, summary, list),
	);
	/** The step on show, or none while the report is. @type {number | undefined} */
	let at;
	fill(main, whole);
	addEventListener("keydown", step, { signal });
	go(f.at ? Math.trunc(Number(f.at)) || 0 : undefined);

	/** @param {KeyboardEvent} event */
	function step(event) {
		const to = { ArrowLeft: (at ?? last + 1) - 1, ArrowRight: (at ?? -1) + 1, Home: 0, End: last }[event.key];
		if (to === undefined || event.altKey || event.metaKey || /** @type {Element} */ (event.target).closest("select, dialog"))
			return;
		event.preventDefault();
		go(to);
	}

	/** @param {number | undefined} to a step, or none for the report */
	function go(to) {
		const [from, leavesFocus] = [at, (to === undefined ? moment.element : summary).contains(document.activeElement)];
		at = to === undefined ? to : Math.max(0, Math.min(to, last));
		remember("review", Object.assign(f, { at: String(at ?? "") }));
		whole.classList.toggle("stepping", at !== undefined);
		[summary.hidden, moment.element.hidden] = [at !== undefined, at === undefined];
		chart.mark(at);
		choices.mark(at);
		if (at !== undefined) moment.show(at);
		const scene = reviewScene(study, at ?? last);
		const passed =
			from !== undefined && at === from + 1 ? (tale.log.entries ?? []).slice(steps[from].entry ?? 0, steps[at].entry) : [];
		withMotion(
			table.element,
			passed,
			scene.seats.map((seat) => seat.name),
			() => table.show(scene),
		);
		if (leavesFocus) (at === undefined ? summary : moment.element).focus({ preventScroll: true });
		if (table.element.getBoundingClientRect().top < 0 || at === undefined) scrollTo(0, 0);
	}
}
