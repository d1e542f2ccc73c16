// The screen on which a person plays against bots.

import { game } from "./game.js";
import { newGame } from "./settings.js";

/** Two taps are a double tap within so many milliseconds and pixels. */
const DOUBLE_TAP = { time: 450, distance: 32 };

/** @type {MouseEvent | undefined} */
let lastTap;

/** The second half of a double tap would land on whatever the first has put under the finger. @param {MouseEvent} tap */
function dropSecondTap(tap) {
	if (!tap.detail) return; // it comes from the keyboard
	const near = lastTap && Math.hypot(tap.screenX - lastTap.screenX, tap.screenY - lastTap.screenY) < DOUBLE_TAP.distance;
	const soon = lastTap && tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP.time;
	if (near && soon && /** @type {Element} */ (tap.target).closest(".table, dialog")) {
		tap.preventDefault();
		tap.stopPropagation();
	} else lastTap = tap;
}

/** @param {Element} main @param {Fields} link @param {AbortSignal} screen */
export function play(main, link, screen) {
	addEventListener("click", dropSecondTap, { capture: true, signal: screen });
	addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && key.preventDefault(), { signal: screen });
	if (Object.keys(link).length) game(main, link, screen);
	else newGame(main, screen);
}
