// The links of the games that follow a game.

import { linkTo } from "../base/link.js";

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** What stays the same from game to game. In an even match the level is set when a leg starts. @param {Fields} f @returns {Fields} */
const settingsOf = (f) =>
	Object.fromEntries(
		Object.entries(f).filter(([name]) => ["bots", f.even ? "even" : "skill", "style", "rules", "calls", "target"].includes(name)),
	);

/** @param {Fields} settings @returns {Fields} */
export const firstLeg = (settings) => ({ seed: newSeed(), ...settingsOf(settings) });

/** The bots remember the person. @param {Fields} f @param {Turn} turn at the end of its leg */
const remembered = (f, turn) => String(turn.reading ?? f.reading ?? "");

/** @param {Fields} f @param {Turn} turn at the end of its leg */
export const playAgain = (f, turn) => linkTo("play", { ...firstLeg(f), reading: remembered(f, turn) });

/** @param {Fields} f @param {Turn} turn at the end of its leg */
export const nextLeg = (f, turn) =>
	linkTo("play", {
		...firstLeg(f),
		legs: String(Number(f.legs ?? 0) + 1),
		scores: (turn.scores ?? []).join(),
		reading: remembered(f, turn),
	});
