// The table of a game in play: what a tap does is one of the legal moves, which the service lists.

import { choiceDialog, closingButton } from "../base/dialog.js";
import { classes, h } from "../base/dom.js";
import { backsOf } from "../base/link.js";
import { cardName, count } from "../base/words.js";
import { finalSeat, seatAt } from "../story/fates.js";
import { sorted } from "../table/cards.js";
import { askColor } from "../table/choose.js";
import { known } from "../table/table.js";
import { prompt, takeLabel } from "./prompt.js";

/**
 * @typedef {object} Stage
 * @property {Fields} f
 * @property {Rules} rules
 * @property {Turn} turn
 * @property {TableView} view One of the turn's tables.
 * @property {boolean} last Says that it is the last of them, at which the person may choose.
 * @property {RankedMove} [advised]
 * @property {boolean} callReady Says that UNO will be called as soon as it is due.
 * @property {() => void} readyCall Makes that so.
 * @property {() => void} hurry Goes straight to the end of a leg that the person is out of.
 * @property {(move: Move) => void} act Makes a move after those of the view.
 */

/** @param {Stage} stage @returns {import("../table/table.js").Scene} */
export function gameScene(stage) {
	const { turn, view, last, advised, act } = stage;
	const [legal, hand, over] = [(last && turn.legalMoves) || [], sorted(view.hand ?? []), last && turn.over];
	const choosesCard = legal.some((move) => !/NAME_COLOR|SWAP/.test(move.action));
	const drawnAt = hand.findLastIndex((card) => card.code === view.drawnCard?.code);

	/** @param {Card} card @param {number} i @returns {Spelled & import("../table/spot.js").Spot} */
	const slot = (card, i) => {
		const ways = legal.filter((move) => move.card?.code === card.code);
		const badge = i === drawnAt ? "new" : undefined;
		if (!ways.length) return { ...known(card), badge, look: choosesCard ? "idle" : undefined };
		const look = advised?.card?.code === card.code ? "best" : "playable";
		return { ...known(card), badge, look, label: `Play ${cardName(card)}`, tap: () => narrow(ways, stage) };
	};

	/** @param {number} cards @param {number} seat */
	const seat = (cards, seat) => {
		const swap = legal.find((move) => move.action === "ACTION_SWAP" && move.targetSeat === seat);
		const name = turn.log.players[seat];
		if (over) return finalSeat(turn, name, cards, turn.log.players[turn.winnerSeat ?? -1]);
		const standing = seatAt(turn, name, cards, view.entries ?? 0);
		const says = cards === 1 && !stage.f.calls ? "UNO!" : standing.says;
		return {
			...standing,
			says,
			backs: backsOf(view.backs, seat),
			...(swap && { tap: () => act(swap), label: `${name}: swap hands` }),
		};
	};

	const draw = legal.find((move) => move.action === "ACTION_DRAW");
	const drawing = takeLabel(view);
	/** @type {import("../table/spot.js").Spot | undefined} */
	const deck = draw && {
		look: advised?.action === draw.action ? "best" : "playable",
		badge: drawing,
		label: `${drawing} from the deck`,
		tap: () => act(draw),
	};
	return {
		seats: view.handSizes.map(seat),
		mover: over ? undefined : (view.seatToMove ?? 0),
		hand: hand.map(slot),
		top: known(view.topCard),
		deck: { size: view.deckSize ?? 0, shows: view.deckBack ? known({ code: view.deckBack }) : undefined, ...deck },
		color: { value: view.activeColor },
		dark: view.dark,
		direction: { value: view.direction },
		debt: { value: view.pendingDraw },
		prompt: prompt(stage, legal),
		extraChips: [!over && limitChip(stage)],
	};
}

/** Where too many cards put a player out, the person sees how near that is. @param {Stage} stage */
function limitChip({ rules: { knockoutAt }, view }) {
	const held = view.handSizes[0];
	const near = held + (view.seatToMove ? 0 : (view.pendingDraw ?? 0)) >= 0.8 * Number(knockoutAt);
	return (
		Boolean(knockoutAt && held) &&
		h("span", { class: classes("chip limit", near && "near") }, `${held} held, out at ${knockoutAt}`)
	);
}

/** Asks for the colour and then the seat, as far as the ways to play a card differ in them.
 * @param {Move[]} ways @param {Stage} stage */
function narrow(ways, stage) {
	const { turn, view, act } = stage;
	const colors = [...new Set(ways.map((move) => move.color ?? ""))];
	if (ways.length === 1) act(ways[0]);
	else if (colors.length > 1)
		askColor("Name a colour", colors, view.hand ?? [], (color) =>
			narrow(
				ways.filter((move) => move.color === color),
				stage,
			),
		);
	else {
		const options = ways.map((move) => {
			const seat = move.targetSeat ?? 0;
			const [name, about] = seat ? [turn.log.players[seat], count(view.handSizes[seat], "card")] : ["Nobody", "Keep your hand"];
			return closingButton([h("b", {}, name), ` ${about}`], () => act(move));
		});
		const help = h("p", { class: "muted" }, "You get that player's hand, and give up the rest of yours.");
		choiceDialog("Swap hands with whom?", help, h("div", { class: "ways" }, ...options));
	}
}
