// What to do about a position that is refused, or that may not be the one which was meant.

import { call } from "../base/api.js";
import { button, h, linkButton, row } from "../base/dom.js";
import { bringIntoView } from "../base/form.js";
import { linkTo, plusesIn, short } from "../base/link.js";
import { cardName, penaltyName, title } from "../base/words.js";
import { colorMark } from "../table/cards.js";
import { changeTop, nameColor, removeCard } from "./actions.js";
import { read } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft @param {string} path of the field that was refused @param {HTMLElement} [control] of that field in the form */
export function cures(draft, path, control) {
	const held = /^state\.hand\[(\d+)\]/.exec(path);
	const forget = () => draft.set({ more: "", ask: "" });
	const past =
		draft.f.more || draft.f.ask
			? button("Forget the rest of the game", forget)
			: linkButton("Start afresh", linkTo("position", {}));
	return [
		Boolean(held) && button("Take it out", () => removeCard(draft, Number(held?.[1]))),
		path === "state.top_card" && button("Choose a top card", () => changeTop(draft)),
		path === "state.active_color" && !draft.color && button("Name the colour", () => nameColor(draft)),
		control ? button("Show the field", () => bringIntoView(control)) : past,
	];
}

/** @param {string} text @param {Child[]} answers */
const question = (text, ...answers) => h("div", { class: "warning stack tight" }, h("p", {}, text), row(...answers));

/** Asks for the colour under the top card, if the service would then offer a challenge.
 * @param {Draft} draft @param {{state: object, rules: unknown}} request @param {AbortSignal} signal */
export async function askUnder(draft, { state, rules }, signal) {
	if (!Number(draft.f.debt) || draft.f.under) return undefined;
	const trial = { state: { ...state, previousColor: draft.colors[0] }, rules, budget: { maxNodes: 1 } };
	const { results } = await call("moves:batchRank", { requests: [trial] }, signal);
	if (!results[0].response?.moves.some((move) => move.action === "ACTION_CHALLENGE")) return undefined;
	return question(
		`You may also challenge the ${penaltyName(draft.cards.top.card)}. Which colour lay under it?`,
		...draft.colors.map((under) => button([colorMark(under), title(short(under))], () => draft.set({ under }))),
	);
}

/** In an address a + stands for a space, so R+2 is a red 2. Its writer may have meant the +2. It must be called before the address is rewritten.
 * @param {Fields} f @param {AbortSignal} signal @returns {Promise<{field: string, spaced: string, text: string, card: Card}[]>} */
export async function lostPluses(f, signal) {
	const found = ["hand", "top", "drawn"].flatMap((field) =>
		plusesIn(field).map((text) => ({ field, text, spaced: text.replace("+", " ") })),
	);
	const doubts = found.map(async (doubt) => {
		const { hand, top } = await read({ rules: f.rules, hand: doubt.text, top: doubt.spaced }, signal);
		const card = hand[0]?.card;
		return card && card.code !== top.card?.code && cardName(card).includes("+") ? [{ ...doubt, card }] : [];
	});
	return (await Promise.all(doubts)).flat();
}

/** @param {Draft} draft @param {Awaited<ReturnType<typeof lostPluses>>} doubts */
export function askPlus(draft, doubts) {
	const open = doubts.filter(({ field, spaced }) => draft.f[field]?.includes(spaced));
	const restore = () => {
		for (const { field, spaced, text } of open) {
			const { color = "", under = "" } = draft.f;
			draft.set({ [field]: draft.f[field].replace(spaced, text), color, under });
		}
	};
	return (
		open.length > 0 &&
		question(
			`In a link, + stands for a space, so “${open[0].text}” was read as “${open[0].spaced}”. Write a plus as %2B.`,
			button(`I meant ${open.map(({ card }) => cardName(card)).join(", ")}`, restore),
		)
	);
}
