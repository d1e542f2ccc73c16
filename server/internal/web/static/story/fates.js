// How each player stands at some time of a game, as the table shows it.

import { nameOf } from "./lines.js";

/** @param {Tale} tale @param {string} player @param {number} upTo how many entries have happened */
export const isKnockedOut = ({ highlights = [] }, player, upTo = Number.POSITIVE_INFINITY) =>
	highlights.some((mark) => nameOf(mark) === "knockout" && mark.player === player && (mark.entry ?? 0) < upTo);

/** The hand that a player was left with, if the log shows it. @param {Tale} tale @param {string} player */
export const finalHand = ({ finalHands = [] }, player) => finalHands.find((hand) => hand.player === player)?.cards;

/** A seat after so many entries. @param {Tale} tale @param {string} name @param {number} cards @param {number} upTo
 * @returns {import("../table/seats.js").Seat} */
export function seatAt(tale, name, cards, upTo) {
	const latest = tale.log.entries?.findLast((entry, i) => i < upTo && entry.player === name && /PLAY|LEAVE/.test(entry.type));
	if (cards) return { name, cards, says: cards === 1 && latest?.calledUno ? "UNO!" : undefined };
	const fate = isKnockedOut(tale, name, upTo) ? "Out" : latest?.type === "EVENT_TYPE_LEAVE" ? "Left" : undefined;
	return { name, cards, says: fate, lost: Boolean(fate) };
}

/** A seat at the end of a leg, with its cards face up. @param {Tale} tale @param {string} name @param {number} cards @param {string} [winner]
 * @returns {import("../table/seats.js").Seat} */
export function finalSeat(tale, name, cards, winner) {
	const seat = seatAt(tale, name, cards, Number.POSITIVE_INFINITY);
	return { ...seat, faces: finalHand(tale, name), says: name === winner ? "Winner" : cards ? undefined : seat.says };
}
