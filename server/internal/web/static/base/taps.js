// A double tap, or a key that is held down, is one action.

/** Two taps are a double tap within so many milliseconds and pixels. */
export const DOUBLE_TAP = { time: 450, distance: 32 };

/** @type {{tap: MouseEvent, control: Element} | undefined} */
let first;

/** The second half would land on whatever the first has put under the finger. A control that has stayed, such as Next,
 * takes every tap. @param {MouseEvent} tap */
function dropSecondTap(tap) {
	if (!tap.detail) return; // it comes from the keyboard
	if (first && isDouble(first.tap, tap) && !first.control.contains(document.elementFromPoint(first.tap.x, first.tap.y))) {
		tap.preventDefault();
		tap.stopPropagation();
		return;
	}
	const control = /** @type {Element} */ (tap.target).closest("button, a");
	first = control ? { tap, control } : undefined;
}

/** @param {MouseEvent} a @param {MouseEvent} b */
const isDouble = (a, b) => b.timeStamp - a.timeStamp < DOUBLE_TAP.time && Math.hypot(b.x - a.x, b.y - a.y) < DOUBLE_TAP.distance;

/** @param {KeyboardEvent} key */
function dropHeldEnter(key) {
	if (key.repeat && key.key === "Enter" && /** @type {Element} */ (key.target).closest("button")) key.preventDefault();
}

export function guardTaps() {
	addEventListener("click", dropSecondTap, { capture: true });
	addEventListener("keydown", dropHeldEnter);
}
