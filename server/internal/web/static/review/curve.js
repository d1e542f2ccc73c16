// The chance to win through a game.

import { h, svg } from "../base/dom.js";
import { short } from "../base/link.js";
import { chanceToWin, title } from "../base/words.js";
import { SIGNS } from "./grades.js";

/** @param {import("./source.js").Study} study @param {(step: number) => void} go */
export function curveChart({ player, review, steps, inMatch }, go) {
	const { curve = [], turningPoints = [], fairShare = 0 } = player;
	const last = Math.max(steps.length - 1, 1);
	const x = (/** @type {number} */ i) => `${(100 * i) / last}%`;
	const y = (/** @type {number} */ i) => 100 - 100 * (curve[Math.min(i, curve.length - 1)]?.winProbability ?? 0);
	const through = (/** @type {number[]} */ moments) => moments.map((i) => `${i},${y(i)}`).join(" ");
	const points = through([...curve.keys()]);
	const [cursor, dot] = [svg("line", { class: "cursor", y2: "100%" }), svg("circle", { class: "dot", r: 5 })];
	const grid = [0, 50, 100].flatMap((n) => [
		svg("line", { x2: "100%", y1: `${n}%`, y2: `${n}%` }),
		svg("text", { class: "axis", x: -12, y: `${n}%` }, `${100 - n}%`),
	]);
	const lines = svg(
		"svg",
		{ viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none" },
		svg("polygon", { points: `0,100 ${points} ${curve.length - 1},100` }),
		...turningPoints.map(({ moment = 0 }) => svg("polyline", { class: "turning", points: through([moment, moment + 1]) })),
		svg("polyline", { points }),
	);
	const poor = (review.decisions ?? [])
		.filter(({ grade }) => SIGNS[grade])
		.map(({ moment = 0, grade }) =>
			svg(
				"svg",
				{ class: `poor ${short(grade)}`, x: x(moment), y: `${y(moment)}%` },
				svg("circle", { r: 9 }),
				svg("text", {}, SIGNS[grade]),
			),
		);
	const fair = svg("line", { class: "fair", x2: "100%", y1: `${100 - 100 * fairShare}%`, y2: `${100 - 100 * fairShare}%` });
	const element = h(
		"div",
		{
			class: "curve",
			role: "slider",
			tabindex: 0,
			"aria-label": "Moment of the game",
			"aria-valuemin": 0,
			"aria-valuemax": last,
		},
		svg("svg", { "aria-hidden": true }, ...grid, fair, lines, cursor, dot, ...poor),
	);
	element.addEventListener("click", (event) => {
		const { left, width } = element.getBoundingClientRect();
		go(Math.round((last * (event.clientX - left)) / width));
	});

	/** @param {number} [at] */
	function mark(at) {
		const i = at ?? last;
		element.classList.toggle("marked", at !== undefined);
		for (const name of ["x1", "x2"]) cursor.setAttribute(name, x(i));
		dot.setAttribute("cx", x(i));
		dot.setAttribute("cy", `${y(i)}%`);
		element.setAttribute("aria-valuenow", String(i));
		element.setAttribute(
			"aria-valuetext",
			steps[i]?.state ? `Move ${i + 1}: ${chanceToWin(steps[i].winProbability, inMatch)}` : "The end",
		);
	}
	return { element, mark, legend: legend() };
}

function legend() {
	const lines = Object.entries({ chance: "With the best move", fair: "An even share", turning: "Turning point" });
	return h(
		"ul",
		{ class: "legend", "aria-label": "Legend" },
		...lines.map(([look, text]) => h("li", {}, h("span", { class: `key ${look}` }), text)),
		...Object.entries(SIGNS).map(([grade, sign]) =>
			h("li", {}, h("span", { class: `sign ${short(grade)}` }, sign), title(short(grade))),
		),
	);
}
