// The person's level, which the bots of an even match follow. It lasts in this browser.

import { call } from "../base/api.js";

/** `legs` has the rating of each by itself, and `overall` that of them together.
 * @typedef {{legs: {seed: string, rating: Rating}[], overall?: Rating}} Ledger */

/** The bots' level against somebody who has yet to finish a leg. */
const STRANGER = 5;

/** Only so many of the latest legs count, so that the level follows a learner. */
const MOST_LEGS = 20;

/** From this level up, only a search tells one from the next. */
const EXPERT = 8.5;

/** @returns {Ledger} */
const ledger = () => JSON.parse(localStorage.getItem("rating") ?? '{"legs": []}');

export const ownRating = () => ledger().overall;

export const evenLevel = () => Math.round(ownRating()?.level ?? STRANGER);

export const forgetRating = () => localStorage.removeItem("rating");

/** Adds a leg that the person has played to its end. One that is taken back and ended again counts once. It goes on if the
 * person leaves the screen. @param {string} seed @param {Log} log @param {Rules | string} rules */
export async function rateLeg(seed, log, rules) {
	const earlier = ledger()
		.legs.filter((leg) => leg.seed !== seed)
		.slice(1 - MOST_LEGS);
	const budget = (ownRating()?.level ?? 0) < EXPERT ? { maxNodes: 1 } : undefined;
	/** @param {Rating[]} ratings */
	const rate = async (ratings) => {
		const request = { log, rules, players: [log.players[0]], budget, ratings };
		return (await call("games:review", request, AbortSignal.timeout(60_000))).players?.[0].rating;
	};
	const [rating, overall] = await Promise.all([rate([]), rate(earlier.map((leg) => leg.rating))]);
	if (rating?.legs) localStorage.setItem("rating", JSON.stringify({ legs: [...earlier, { seed, rating }], overall }));
}
