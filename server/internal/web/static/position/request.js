// What a position's link asks of the service.

import { call } from "../base/api.js";
import { language } from "../base/language.js";
import { objectIn, rulesIn } from "../base/link.js";
import { Mistake } from "../base/mistake.js";
import { choices } from "../base/words.js";

/** The strongest first. */
export const evaluators = () => choices("v1Evaluator").reverse();

/** @param {string} text @param {string} path */
function whole(text, path) {
	if (!/^\d{1,9}$/.test(text.trim())) throw new Mistake(`has "${text}", which is no number of cards`, path);
	return Number(text);
}

/** @param {string} text @param {string} [back] */
const card = (text, back) => (text.trim() ? { code: text.trim(), back } : undefined);

/** One request for each evaluator that the link names. @param {import("./draft.js").Draft} draft */
export function requestsOf({ f, cards, opponents, more }) {
	const backs = cards.backs.flatMap((shown, i) => (shown.length ? { seat: i + 1, codes: shown.map(({ text }) => text) } : []));
	const [drawn, drawnBack] = cards.sides.length > 1 ? (f.drawn ?? "").split("/") : [f.drawn ?? ""];
	const state = {
		...more,
		hand: cards.hand.map(({ text, back }) => card(text, back?.text)),
		topCard: card(cards.top.text, cards.top.back?.text),
		activeColor: f.color || undefined,
		opponentHandSizes: opponents.map((size) => whole(size, "state.opponent_hand_sizes")),
		direction: f.direction || undefined,
		pendingDraw: f.debt ? whole(f.debt, "state.pending_draw") : undefined,
		drawnCard: card(drawn, drawnBack),
		previousColor: f.under || undefined,
		...(f.choice && { colorChoice: f.choice }),
		...(backs.length > 0 && { backs }),
		...(cards.deck.text && { deckBack: cards.deck.text }),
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
		language: language(),
	}));
}

/** @param {object[]} requests @param {AbortSignal} signal */
export async function rankAll(requests, signal) {
	const { results } = await call("moves:batchRank", { requests }, signal);
	const error = results.find((result) => result.error)?.error;
	if (error) throw new Mistake(error.message, error.field);
	return results.map((result) => result.response);
}
