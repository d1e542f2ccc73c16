// What the person is told, and can do next, once out of a leg.

import { button, linkButton } from "../base/dom.js";
import { linkTo } from "../base/link.js";
import { count, does } from "../base/words.js";
import { nextLeg, playAgain } from "./legs.js";

/** @typedef {import("./scene.js").Stage} Stage */
/** @typedef {{question: string, meaning: string, ways: Child[]}} Ending */

/** @param {Stage} stage @returns {Ending} */
export function knockedOut({ f, turn, hurry }) {
	const skip = button("Skip to the end", hurry, { class: "primary", "data-spot": "skip" });
	return { question: "You are out", meaning: "The bots play on.", ways: [skip, linkButton("Play again", playAgain(f, turn))] };
}

/** @param {Stage} stage @returns {Ending} */
export function ending({ f, turn }) {
	const { winnerSeat, points = 0, matchOver, scores } = turn;
	const onward =
		scores && !matchOver
			? linkButton("Next leg", nextLeg(f, turn), "primary")
			: linkButton("Play again", playAgain(f, turn), "primary");
	const ways = [onward, linkButton("Review", linkTo("review", f))];
	if (winnerSeat === undefined) {
		const blocked = "The leg is blocked: a whole round went by without a card laid or drawn.";
		return { question: "Nobody wins", meaning: turn.blocked ? blocked : "The leg was stopped, since it is too long.", ways };
	}
	const prize = matchOver ? " the match" : scores ? " the leg" : "";
	return {
		question: `${does(turn.log.players[winnerSeat], "win", "wins")}${prize}!`,
		meaning: `${count(points, "point")} for the leg${scores ? `, and ${scores[winnerSeat]} in all` : ""}.`,
		ways,
	};
}
