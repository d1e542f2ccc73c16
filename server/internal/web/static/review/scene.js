// The table at a step of a review.

import { h } from "../base/dom.js";
import { backsOf } from "../base/link.js";
import { count, does } from "../base/words.js";
import { finalHand, finalSeat, isKnockedOut, seatAt } from "../story/fates.js";
import { sorted } from "../table/cards.js";
import { known } from "../table/table.js";
import { decisionAt } from "./grades.js";

/** @typedef {import("./source.js").Study} Study */

/** @param {Study} study @param {number} at @returns {import("../table/table.js").Scene} */
export function reviewScene(study, at) {
	const { state, seatPlayers = [], move, entry = 0 } = study.steps[at];
	if (!state) return endScene(study);
	const hand = sorted(state.hand);
	const decision = decisionAt(study, at);
	const best = decision?.grade === "GRADE_BEST" ? move : decision?.best;
	/** @param {(move?: Move) => boolean} fits @returns {import("../table/spot.js").Spot} */
	const mark = (fits) => {
		if (fits(move)) return { look: fits(best) && decision?.grade === "GRADE_BEST" ? "best" : "played", badge: "Chosen" };
		return fits(best) ? { look: "best", badge: "Best" } : {};
	};
	/** @param {Card} card @param {number} i */
	const slot = (card, i) => {
		const first = hand.findIndex(({ code }) => code === card.code) === i;
		return { ...known(card), ...mark((made) => first && made?.card?.code === card.code) };
	};
	return {
		seats: [state.hand.length, ...state.opponentHandSizes].map((cards, seat) => ({
			...seatAt(study.tale, seatPlayers[seat], cards, entry),
			backs: backsOf(state.backs, seat),
		})),
		mover: state.seatToMove ?? 0,
		hand: hand.map(slot),
		top: known(state.topCard),
		deck: {
			...mark((made) => made?.action === "ACTION_DRAW"),
			shows: state.deckBack ? known({ code: state.deckBack }) : undefined,
		},
		dark: state.dark,
		color: { value: state.activeColor ?? state.topCard.color },
		direction: { value: state.direction },
		debt: { value: state.pendingDraw },
	};
}

/** @param {Study} study @returns {import("../table/table.js").Scene} */
function endScene({ tale, player: { player }, review }) {
	const { handSizes = [], topCard, direction } = tale.log.now ?? {};
	const own = handSizes.findIndex((size) => size.player === player);
	const seats = [...handSizes.slice(own), ...handSizes.slice(0, own)].map((size) =>
		finalSeat(tale, size.player, size.count ?? 0, review.winner),
	);
	const [hand, { cards }] = [finalHand(tale, player), seats[0]];
	const fate = isKnockedOut(tale, player)
		? `${does(player, "were", "was")} knocked out.`
		: `${does(player, "have", "has")} no card left.`;
	return {
		seats,
		hand: sorted(hand ?? []).map(known),
		top: topCard && known(topCard),
		color: { value: topCard?.color },
		direction: { value: direction },
		extraCard:
			!hand && h("p", { class: "left-with" }, cards ? `${does(player, "are", "is")} left with ${count(cards, "card")}.` : fate),
	};
}
