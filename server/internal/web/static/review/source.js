// The game under review, and what the service makes of it.

import { call, standard } from "../base/api.js";
import { language } from "../base/language.js";
import { gameRequest, judgingOfGame } from "../base/link.js";
import { Mistake } from "../base/mistake.js";
import { lean } from "../rules/presets.js";
import { keptLog, readGame } from "./uploads.js";

/**
 * @typedef {object} Study One player's review, with all that its screen shows.
 * @property {SavedGame} game
 * @property {string} [upload] The key of its text, unless it comes from Play.
 * @property {Tale} tale With the log in standard spelling.
 * @property {boolean} inMatch Says that the moves are judged by the chance to win a match, whereas the curve is the leg's.
 * @property {string[]} players Whom the log lets one review.
 * @property {Review} review
 * @property {PlayerReview} player
 * @property {Moment[]} steps The player's moments, and last the end of the log.
 * @property {Rules} rules
 * @property {Fields} names The game's style, opposition and objective in standard spelling.
 */

/** @param {Fields} f @param {AbortSignal} signal @returns {Promise<SavedGame>} */
async function gameOf(f, signal) {
	if (f.log) {
		const kept = keptLog(f.log);
		if (!kept) throw new Mistake("this log was opened in another tab, or too many logs ago. Open its file again");
		return readGame(kept);
	}
	const request = gameRequest(f);
	const { log } = await call("games:play", request, signal);
	const whole = /** @type {SavedGame["log"]} */ ({ ...log, player: undefined, playerToMove: undefined });
	return { log: whole, rules: request.rules, ...judgingOfGame(request) };
}

/** A review without search, which finds a log's faults and whose cards it shows. @param {SavedGame} game @param {AbortSignal} signal */
export const glance = (game, signal) =>
	call(
		"games:review",
		{ ...game, budget: { maxNodes: 1 }, positions: undefined, standard_log: undefined, standardLog: true },
		signal,
	);

/** It is undefined while nobody whose cards are known has moved. @param {Fields} f @param {AbortSignal} signal @returns {Promise<Study | undefined>} */
export async function study(f, signal) {
	const game = await gameOf(f, signal);
	const tale = await glance(game, signal);
	const { players: all = [], warnings = [] } = tale;
	const players = all.filter(({ curve }) => curve?.some((moment) => moment.move)).map(({ player }) => player);
	if (!players.length) return undefined;
	const asked = { ...game, players: [f.player || players[0]], positions: true, language: language() };
	const review = await call("games:review", asked, signal);
	const { style = "", opposition = "", objective = "" } = game;
	const { rules = {}, names } = await standard({ rules: JSON.stringify(game.rules ?? {}), style, opposition, objective }, signal);
	const [player] = review.players ?? [];
	const curve = player.curve ?? [];
	const last = curve.at(-1);
	const steps = last && !last.move ? curve : [...curve, {}];
	review.warnings = [...warnings, ...(review.warnings ?? [])];
	const inMatch = names.objective === "OBJECTIVE_MATCH";
	return { game, upload: f.log, tale, inMatch, players, review, player, steps, rules: lean(rules), names };
}

/** How the review judged a moment, for a ranking that is to agree with it.
 * @param {Study} study @param {string[]} seats @returns {import("../base/link.js").Judging} */
export function judgingOf({ game, tale: { log }, names, inMatch }, seats) {
	const maxNodes = game.budget?.maxNodes ?? game.budget?.max_nodes;
	const scoreOf = (/** @type {string} */ id) =>
		game.log.scores?.find(({ player }) => player === id)?.score ?? game.match?.scores?.[log.players.indexOf(id)] ?? 0;
	const match = inMatch ? { target: game.match?.target, scores: seats.map(scoreOf) } : undefined;
	return { ...names, match, seed: game.seed, budget: maxNodes ? { maxNodes } : undefined };
}
