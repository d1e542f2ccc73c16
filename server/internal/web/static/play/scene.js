// The table of a game in play: what a tap does is one of the legal moves, which the service lists.

import { button, choiceDialog, h } from "../base/dom.js";
import { cardName, count } from "../base/words.js";
import { askColor } from "../table/choose.js";
import { known } from "../table/table.js";
import { prompt } from "./prompt.js";

/**
 * @typedef {object} Stage
 * @property {Fields} f
 * @property {Turn} turn
 * @property {TableView} view One of the turn's tables.
 * @property {boolean} last Says that it is the last of them, at which the person may choose.
 * @property {Move} [advised]
 * @property {(...moves: Move[]) => void} act Makes moves after those of the view.
 */

/** @param {Stage} stage @returns {import("../table/table.js").Scene} */
export function gameScene(stage) {
	const { turn, view, last, advised, act } = stage;
	const [legal, hand, over] = [(last && turn.legalMoves) || [], view.hand ?? [], last && turn.over];
	const uno = unoButton(stage, legal);
	/** @param {Move} move */
	const make = (move) => act(move, ...(move.card && uno?.ariaPressed === "true" ? [{ action: "ACTION_CALL_UNO" }] : []));
	const drawnAt = hand.findLastIndex((card) => card.code === view.drawnCard?.code);

	/** @param {Card} card @param {number} i @returns {Spelled & import("../table/spot.js").Spot} */
	const slot = (card, i) => {
		const ways = legal.filter((move) => move.card?.code === card.code);
		const badge = i === drawnAt ? "new" : undefined;
		if (!ways.length) return { ...known(card), badge, look: legal.length ? "idle" : undefined };
		const look = advised?.card?.code === card.code ? "best" : "playable";
		return { ...known(card), badge, look, label: `Play ${cardName(card)}`, tap: () => narrow(ways, stage, make) };
	};

	/** @param {number} cards @param {number} seat */
	const seat = (cards, seat) => {
		const swap = legal.find((move) => move.action === "ACTION_SWAP" && move.targetSeat === seat);
		const name = turn.log.players[seat];
		return { name, cards, says: saying(stage, seat), ...(swap && { tap: () => make(swap), label: `${name}: swap hands` }) };
	};

	const draw = legal.find((move) => move.action === "ACTION_DRAW");
	const drawing = view.pendingDraw ? `Take ${view.pendingDraw}` : "Draw";
	/** @type {import("../table/spot.js").Spot | undefined} */
	const deck = draw && {
		look: advised?.action === draw.action ? "best" : "playable",
		badge: drawing,
		label: `${drawing} from the deck`,
		tap: () => make(draw),
	};
	return {
		seats: view.handSizes.map(seat),
		mover: over ? undefined : (view.seatToMove ?? 0),
		hand: hand.map(slot),
		top: known(view.topCard),
		deck: { size: view.deckSize ?? 0, ...deck },
		color: { value: view.activeColor },
		direction: { value: view.direction },
		debt: { value: view.pendingDraw },
		prompt: prompt(stage, legal, make, uno),
	};
}

/** Calls at once after the last card but one, or before it holds the call ready. @param {Stage} stage @param {Move[]} legal */
function unoButton({ f, view, act }, legal) {
	if (view.callDue) return button("UNO!", () => act({ action: "ACTION_CALL_UNO" }), { class: "uno due" });
	if (!f.calls || view.hand?.length !== 2 || !legal.some((move) => move.card)) return undefined;
	/** @type {HTMLButtonElement} */
	const uno = button("UNO!", () => uno.setAttribute("aria-pressed", "true"), { class: "uno", "aria-pressed": "false" });
	return uno;
}

/** @param {Stage} stage @param {number} seat */
function saying({ f, turn, view, last }, seat) {
	if (last && turn.over && turn.winnerSeat === seat) return "Winner";
	const out = turn.highlights?.some(
		(mark) => mark.kind === "HIGHLIGHT_KIND_KNOCKOUT" && mark.seat === seat && (mark.entry ?? 0) < (view.entries ?? 0),
	);
	if (out) return "Out";
	if (view.handSizes[seat] !== 1) return undefined;
	const played = turn.log.entries?.findLastIndex(
		(entry, i) => i < (view.entries ?? 0) && entry.type === "EVENT_TYPE_PLAY" && entry.player === turn.log.players[seat],
	);
	const called = turn.highlights?.some((mark) => mark.kind === "HIGHLIGHT_KIND_CALL" && mark.entry === played);
	return called || !f.calls ? "UNO!" : undefined;
}

/** Asks for the colour and then the seat, as far as the ways to play a card differ in them.
 * @param {Move[]} ways @param {Stage} stage @param {(move: Move) => void} make */
function narrow(ways, stage, make) {
	const { turn, view } = stage;
	const colors = [...new Set(ways.map((move) => move.color ?? ""))];
	if (ways.length === 1) make(ways[0]);
	else if (colors.length > 1)
		askColor("Name a colour", colors, view.hand ?? [], (color) =>
			narrow(
				ways.filter((move) => move.color === color),
				stage,
				make,
			),
		);
	else {
		const options = ways.map((move) => {
			const seat = move.targetSeat ?? 0;
			return button([h("b", {}, turn.log.players[seat]), ` ${count(view.handSizes[seat], "card")}`], () => {
				box.close();
				make(move);
			});
		});
		const help = h("p", { class: "muted" }, "You get that player's hand, and give up the rest of yours.");
		const box = choiceDialog("Swap hands with whom?", help, h("div", { class: "ways" }, ...options));
	}
}
