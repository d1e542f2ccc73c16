// The table at a step of a review.

import { h } from "../base/dom.js";
import { count, does } from "../base/words.js";
import { known, sorted } from "../table/table.js";
import { decisionAt } from "./grades.js";

/** @typedef {import("./source.js").Study} Study */

/** @param {Study} study @param {number} at @returns {import("../table/table.js").Scene} */
export function reviewScene(study, at) {
	const { state, seatPlayers = [], move } = study.steps[at];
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
		seats: [state.hand.length, ...state.opponentHandSizes].map((cards, seat) => ({ name: seatPlayers[seat], cards })),
		mover: state.seatToMove ?? 0,
		hand: hand.map(slot),
		top: known(state.topCard),
		deck: mark((made) => made?.action === "ACTION_DRAW"),
		color: { value: state.activeColor ?? state.topCard.color },
		direction: { value: state.direction },
		debt: { value: state.pendingDraw },
	};
}

/** @param {Study} study @returns {import("../table/table.js").Scene} */
function endScene({ log, player, review }) {
	const sizes = log.now?.handSizes ?? [];
	const own = sizes.findIndex((size) => size.player === player.player);
	const seats = [...sizes.slice(own), ...sizes.slice(0, own)].map((size) => ({
		name: size.player,
		cards: size.count ?? 0,
		says: size.player === review.winner ? "Winner" : undefined,
	}));
	const { name, cards } = seats[0];
	const left = cards
		? `${does(name, "are", "is")} left with ${count(cards, "card")}.`
		: `${does(name, "have", "has")} no card left.`;
	const top = log.now?.topCard;
	return {
		seats,
		hand: [],
		top: top && known(top),
		color: { value: top?.color },
		direction: { value: log.now?.direction },
		extraCard: h("p", { class: "left-with" }, left),
	};
}
