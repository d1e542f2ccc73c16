// Which of a turn's tables the person sees, and for how long.

/**
 * @typedef {object} Beat
 * @property {Turn} turn
 * @property {TableView} view One of the turn's tables.
 * @property {boolean} last Says that the table stays, and that the person may choose at it.
 * @property {number} time How many milliseconds any other one stays.
 */

/** A table at which a call can be made or caught stays for at least so long. */
const TIME_TO_SHOUT = 1600;

/** Then nothing takes a tap for so long, since a finger may be on its way to the button that has gone. */
const TIME_TO_STOP = 700;

/** @param {TableView} [view] */
const invitesShout = (view) => Boolean(view?.callDue || view?.uncalledSeat);

/** @param {Turn} turn @param {() => number} [pace] in milliseconds a move; without it there is only the last table @returns {Generator<Beat>} */
export function* beats(turn, pace) {
	const { tables, log } = turn;
	for (const [i, view] of pace ? tables.entries() : []) {
		const drawing = log.entries?.[(view.entries ?? 0) - 1]?.type === "EVENT_TYPE_DRAW";
		const passing =
			i < tables.length - 1 && Math.max(Number(pace?.()) / (drawing ? 2 : 1), invitesShout(view) ? TIME_TO_SHOUT : 0);
		const time = Math.max(Number(passing), invitesShout(tables[i - 1]) ? TIME_TO_STOP : 0);
		if (time) yield { turn, view, last: false, time };
	}
	yield { turn, view: tables[tables.length - 1], last: true, time: 0 };
}
