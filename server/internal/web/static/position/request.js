// What a position's link asks of the service.

import { call } from "../base/api.js";
import { Mistake } from "../base/form.js";
import { objectIn, rulesIn } from "../base/link.js";
import { choices } from "../base/words.js";

/** The strongest first. */
export const evaluators = () => choices("v1Evaluator").reverse();

/** @param {Fields} f */
export const opponentsOf = (f) => [...(f.opponents?.match(/[^\s,]+/g) ?? [])];

/** @param {string} text @param {string} path */
function whole(text, path) {
	if (!/^\d{1,9}$/.test(text.trim())) throw new Mistake(`"${text}" is not a number of cards`, path);
	return Number(text);
}

/** One request for each evaluator that the link names. @param {Fields} f @param {Spelled[]} hand */
export function requestsOf(f, hand) {
	const card = (text = "") => (text.trim() ? { code: text.trim() } : undefined);
	const state = {
		...objectIn(f, "more"),
		hand: hand.map(({ text }) => card(text)),
		topCard: card(f.top),
		activeColor: f.color || undefined,
		opponentHandSizes: opponentsOf(f).map((size) => whole(size, "state.opponent_hand_sizes")),
		direction: f.direction || undefined,
		pendingDraw: f.debt ? whole(f.debt, "state.pending_draw") : undefined,
		drawnCard: card(f.drawn),
		previousColor: f.under || undefined,
		...(f.choice && { colorChoice: f.choice }),
	};
	return (f.evaluator === "all" ? evaluators().map(([value]) => value) : [f.evaluator || undefined]).map((evaluator) => ({
		...objectIn(f, "ask"),
		state,
		rules: rulesIn(f),
		evaluator,
		style: f.style || undefined,
		opposition: f.opposition || undefined,
		objective: f.objective || undefined,
		explain: true,
		language: navigator.language,
	}));
}

/** @param {object[]} requests @param {AbortSignal} signal */
export async function rankAll(requests, signal) {
	const { results } = await call("moves:batchRank", { requests }, signal);
	const error = results.find((result) => result.error)?.error;
	if (error) throw new Mistake(error.message, error.field);
	return results.map((result) => result.response);
}
