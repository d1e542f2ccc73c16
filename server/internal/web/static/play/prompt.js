// What the person is asked, what that means, and the answers that are no card.

import { button, classes, h } from "../base/dom.js";
import { short } from "../base/link.js";
import { cardName, chanceToWin, count, debtText, drawsToColor, moveName, penaltyName, title } from "../base/words.js";
import { isKnockedOut } from "../story/fates.js";
import { colorMark } from "../table/cards.js";
import { ending, knockedOut } from "./ending.js";

/** @typedef {import("./scene.js").Stage} Stage */
/** `pass` is the word for playing nothing. @typedef {{question: string, meaning?: string, pass?: string}} Asking */

export const CALL = { action: "ACTION_CALL_UNO" };

/** The one prompt for all the tables of a turn that the person only watches. @type {WeakMap<Turn, Child>} */
const whileOut = new WeakMap();

/** @param {import("./ending.js").Ending} ending */
const result = ({ question, meaning, ways }) => bar([question], meaning, ways, "result");

/** @param {TableView} view */
export const takeLabel = ({ pendingDraw, topCard }) => (pendingDraw ? `Take ${debtText(pendingDraw, topCard)}` : "Draw");

/** @param {Stage} stage @param {Move[]} legal */
export function prompt(stage, legal) {
	const { turn, view, last, advised, act } = stage;
	if (last && turn.over) return result(ending(stage));
	if (isKnockedOut(turn, turn.log.players[0], view.entries ?? 0)) {
		if (!whileOut.has(turn)) whileOut.set(turn, result(knockedOut(stage)));
		return whileOut.get(turn);
	}
	const { question, meaning, pass = "Pass" } = legal.length && turn.state ? asking(turn, turn.state, legal) : watching(stage);
	/** @param {Move} move */
	const answer = (move) => {
		const labels = { ACTION_PASS: pass, ACTION_DRAW: takeLabel(view), ACTION_NAME_COLOR: title(short(move.color)) };
		const label = /** @type {Record<string, string>} */ (labels)[move.action] ?? moveName(move, turn.log.players);
		const best =
			advised?.action === move.action && advised.targetSeat === move.targetSeat && (!move.color || move.color === advised.color);
		return button([move.color && colorMark(move.color), label], () => act(move), { class: classes("answer", best && "best") });
	};
	const answers = legal.filter((move) => !move.card && (move.action !== "ACTION_DRAW" || view.pendingDraw)).map(answer);
	const caught = view.uncalledSeat && turn.log.players[view.uncalledSeat];
	const catching = Boolean(caught) && button(`Catch ${caught}!`, () => act({ action: "ACTION_CATCH" }), { class: "uno due" });
	const chance = advised && h("small", {}, ` ${chanceToWin(advised.winProbability, Boolean(stage.f.target))}`);
	return bar([question, chance], meaning, [catching, unoButton(stage, legal), ...answers]);
}

/** Calls at once where a call is due, and with two cards in hand holds one ready. @param {Stage} stage @param {Move[]} legal */
function unoButton({ f, view, callReady, readyCall, act }, legal) {
	if (view.callDue) return button("UNO!", () => act(CALL), { class: "uno due" });
	if (!f.calls || view.hand?.length !== 2 || !legal.some((move) => move.card)) return undefined;
	const uno = button("UNO!", readyCall, { class: "uno", "aria-pressed": String(callReady) });
	uno.addEventListener("click", () => uno.setAttribute("aria-pressed", "true"));
	return uno;
}

/** @param {Child[]} question @param {string | undefined} meaning @param {Child[]} answers @param {string} [look] */
const bar = (question, meaning, answers, look) =>
	h(
		"div",
		{ class: classes("prompt", look) },
		h("div", { class: "asking" }, h("h2", {}, ...question), meaning && h("p", {}, meaning)),
		h("div", { class: "answers" }, ...answers),
	);

/** @param {Stage} stage @returns {Asking} */
function watching({ turn, view }) {
	const { seatToMove = 0, uncalledSeat, callDue } = view;
	if (callDue) return { question: "One card left", meaning: "Call it before a bot catches you." };
	if (uncalledSeat) return { question: `${turn.log.players[uncalledSeat]} has not called UNO` };
	return { question: seatToMove ? `${turn.log.players[seatToMove]} is to move…` : "One moment…" };
}

/** @param {Turn} turn @param {State} state @param {Move[]} legal @returns {Asking} */
function asking({ log }, state, legal) {
	const { pendingDraw: debt, drawnCard, seatToMove } = state;
	const may = (/** @type {string} */ action) => legal.some((move) => move.action === `ACTION_${action}`);
	const layer = log.entries?.findLast((entry) => entry.type === "EVENT_TYPE_PLAY")?.player;
	if (state.colorChoice === "COLOR_CHOICE_ROULETTE")
		return { question: `${layer} spins the Roulette at you`, meaning: "Name a colour. You take cards until it turns up." };
	if (state.colorChoice === "COLOR_CHOICE_FLIP")
		return { question: "Name a colour", meaning: "Your Flip has brought up a wild." };
	if (may("NAME_COLOR")) return { question: "Name a colour" };
	if (may("SWAP"))
		return {
			question: "Swap hands with whom?",
			meaning: "You get that player's hand, and give up yours.",
			pass: "Keep your hand",
		};
	if (seatToMove) {
		const meaning = `You hold the top card's twin. Lay it before ${log.players[seatToMove]} moves, and play goes on from you.`;
		return { question: "Jump in?", meaning, pass: "Let it go" };
	}
	if (state.continuing)
		return { question: "Go on with your run?", meaning: "A raised card may follow in the same turn.", pass: "End the run" };
	if (may("CHALLENGE")) {
		const bluff = `It is a bluff if ${layer} held any ${short(state.previousColor)} card.`;
		const stakes = `Then ${layer} takes the ${debtText(debt ?? 0, state.topCard)}. If not, you take more.`;
		return {
			question: `Challenge ${layer}'s ${penaltyName(state.topCard)}?`,
			meaning: `${bluff} ${stakes}${may("PLAY") ? " A raised card passes it on." : ""}`,
		};
	}
	if (debt)
		return {
			question: drawsToColor(state.topCard)
				? `You draw until ${short(state.activeColor)} comes`
				: `You owe ${count(debt, "card")}`,
			meaning: may("PLAY") ? answersTo(legal) : "No card of yours answers it.",
		};
	if (drawnCard)
		return {
			question: `You drew ${cardName(drawnCard)}`,
			meaning: may("PASS") ? "Play, or keep it." : "Play it.",
			pass: "Keep it",
		};
	if (!may("PLAY")) return { question: "Your turn", meaning: "No card plays. Tap the deck." };
	return { question: "Your turn", meaning: `Tap a raised card${may("DRAW") ? ", or the deck to draw" : ""}.` };
}

/** @param {Move[]} legal */
function answersTo(legal) {
	const holds = (/** @type {RegExp} */ face) => legal.some((move) => face.test(move.card?.code ?? ""));
	return [
		holds(/Draw\d|Reverse\d/) && "Stack a draw card to pass on more.",
		holds(/Reverse$/) && "A Reverse sends the debt back.",
		holds(/Skip/) && "A Skip sends it on.",
	]
		.filter(Boolean)
		.join(" ");
}
