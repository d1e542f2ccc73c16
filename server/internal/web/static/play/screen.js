// The screen on which a person plays against bots.

import { game } from "./game.js";
import { newGame } from "./settings.js";

/** @param {Element} main @param {Fields} link @param {AbortSignal} screen */
export function play(main, link, screen) {
	if (Object.keys(link).length) game(main, link, screen);
	else newGame(main, screen);
}
