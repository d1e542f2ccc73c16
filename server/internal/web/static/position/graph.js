// A hand as a graph.

import { call } from "../base/api.js";
import { h, svg } from "../base/dom.js";
import { warnings } from "../base/status.js";
import { cardName, count, rounded } from "../base/words.js";
import { cardFace } from "../table/cards.js";

const DEAD_END = "EDGE_KIND_DEAD_END";

/** @param {string} why */
const noGraph = (why) => [h("p", { class: "muted" }, `This position has no graph. ${why}`)];

/** @param {import("./draft.js").Draft} draft @param {{state: {pendingDraw?: number}, rules: unknown}} request @param {Ranking} ranking of it
 * @param {AbortSignal} signal */
export async function graphViews({ cards, dark }, { state, rules }, { moves }, signal) {
	if (moves.some((move) => move.action === "ACTION_NAME_COLOR")) return noGraph("Naming a colour comes first.");
	if (moves.some((move) => move.action === "ACTION_SWAP")) return noGraph("Choosing a swap comes first.");
	return call("hand:analyze", { state, rules }, signal).then(
		(analysis) => handGraph(analysis, cards.top.card, state.pendingDraw, dark),
		(error) => noGraph(error.message),
	);
}

/** Lays the cards out along the shortest path, with every other edge as an arc.
 * @param {Analysis} analysis @param {Card | undefined} top @param {number | undefined} debt @param {boolean} dark */
function handGraph(analysis, top, debt, dark) {
	const { vertices, edges = [], shortestPath } = analysis;
	const path = shortestPath.edges ?? [];
	const order = [...new Set([undefined, ...path.map((edge) => edge.target), ...vertices.keys()])];
	const x = (/** @type {number | undefined} */ vertex) => 24 + 88 * order.indexOf(vertex);
	const arcs = edges
		.filter((edge) => edge.kind !== DEAD_END)
		.map((edge) => {
			const [from, to] = [x(edge.source), x(edge.target)];
			return svg("path", {
				class: "arc",
				d: `M${from} 56Q${(from + to) / 2} ${56 - Math.min(108, Math.abs(to - from) / 3.5)} ${to} 56`,
			});
		});
	const takes = debt && path[0]?.kind === DEAD_END ? debt : 0;
	const steps = path.flatMap((edge, i) => [
		svg("path", { class: "step", "stroke-dasharray": edge.kind === DEAD_END && "3 5", d: `M${x(edge.source) + 27} 88h33` }),
		svg("path", { class: "step", d: `M${x(edge.target) - 33} 83l5 5-5 5` }),
		svg("text", { x: x(edge.target) - 44, y: 108 }, rounded(edge.cost)),
		i === 0 && takes > 0 && svg("text", { class: "takes", x: x(edge.target) - 44, y: 76 }, `take ${takes}`),
	]);
	const cards = order.map((vertex) => {
		const card = vertex === undefined ? top : vertices[vertex].card;
		return card && cardFace(card, { x: x(vertex) - 21, y: 56, width: 42, height: 63 }, dark);
	});
	const label = `Shortest path: ${path.map((edge) => cardName(vertices[edge.target].card)).join(", ")}`;
	const drawing = svg(
		"svg",
		{ class: "graph", width: 88 * order.length - 40, height: 138, role: "img", "aria-label": label },
		...arcs,
		...steps,
		...cards,
		svg("text", { x: 24, y: 134 }, "top"),
	);
	return [
		h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Hand graph" }, drawing),
		h("p", { class: "muted" }, caption(analysis, takes)),
		...warnings(analysis.warnings),
	];
}

/** @param {Analysis} analysis @param {number} takes the cards of a debt that comes first */
function caption({ shortestPath, fewestTurns = 0, fewestTurnsExact }, takes) {
	const path = shortestPath.exact ? "the shortest path" : "the best path found, which may not be the shortest";
	return [
		takes > 0 && `No card answers the debt, so you first take ${count(takes, "card")}, which the graph cannot show.`,
		`Arrows are ${path}. It costs ${rounded(shortestPath.cost)}, and a dotted one needs a draw.`,
		"Arcs join cards that can follow each other.",
		`Left alone, you go out in ${count(fewestTurns, "turn")}${fewestTurnsExact ? " at best" : ", or perhaps fewer"}.`,
	]
		.filter(Boolean)
		.join(" ");
}
