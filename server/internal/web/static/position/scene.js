// The table as the editor of a position, with the ranking's marks on the cards.

import { button, icon } from "../base/dom.js";
import { cardName, count, partsOf } from "../base/words.js";
import * as actions from "./actions.js";

/** A ranking's moves, or the path of the field that was refused. @typedef {{moves?: RankedMove[], faulty?: string}} Marks */

const COUNTERCLOCKWISE = "DIRECTION_COUNTERCLOCKWISE";

/** @param {import("./draft.js").Draft} draft @param {Marks} [marks] @returns {import("../table/table.js").Scene} */
export function editableScene(draft, { moves, faulty } = {}) {
	const { f, cards, opponents } = draft;
	const { hand, top, deck } = cards;
	const [wild, twoSided] = [top.card && !partsOf(top.card).color, cards.sides.length > 1];
	/** @param {(move: RankedMove) => boolean} fits */
	const markOf = (fits) => bestMark(moves, fits, f.objective === "OBJECTIVE_MATCH");

	/** @param {string} size @param {number} i */
	function seat(size, i) {
		const backs = cards.backs[i]?.flatMap(({ card }) => card ?? []) ?? [];
		return {
			name: `Seat ${i + 1}`,
			cards: Math.max(Math.trunc(Number(size)) || 0, 0),
			backs,
			label: `Seat ${i + 1}, ${[count(Number(size) || 0, "card"), ...backs.map(cardName)].join(", ")}: change`,
			tap: () => actions.changeSeat(draft, i),
		};
	}

	/** @param {Spelled} held @param {number} i */
	function slot(held, i) {
		const mark = markOf((move) => move.card?.code === held.card?.code && Boolean(move.card));
		const wrong = !held.card || faulty?.startsWith(`state.hand[${i}]`);
		return {
			...held,
			...(wrong ? { look: /** @type {const} */ ("faulty") } : mark),
			label: `${[actions.nameOf(held), held.back && `with ${actions.nameOf(held.back)} behind`, mark.badge].filter(Boolean).join(", ")}: change`,
			tap: () => actions.changeCard(draft, i),
		};
	}

	/** @param {Parameters<typeof icon>[0]} sign @param {string} text @param {string} label @param {() => void} tap */
	const chip = (sign, text, label, tap) =>
		button([icon(sign), text], tap, { class: "chip", "aria-label": label, "data-spot": sign });
	const draw = markOf((move) => move.action === "ACTION_DRAW");
	return {
		seats: [{ name: "You", cards: hand.length }, ...opponents.slice(0, 64).map(seat)],
		mover: Number(draft.more.seatToMove ?? 0),
		hand: hand.map(slot),
		top: {
			...top,
			look: faulty === "state.top_card" ? "faulty" : undefined,
			label: `Top card, ${top.card ? cardName(top.card) : "none"}: change`,
			tap: () => actions.changeTop(draft),
		},
		deck: {
			...(draw.badge && draw),
			shows: deck.text ? deck : undefined,
			label: twoSided ? "The back on the deck: change" : "Take cards from the deck",
			tap: () => actions.tapDeck(draft),
		},
		dark: draft.dark,
		color: { value: draft.color, tap: wild ? () => actions.nameColor(draft) : undefined },
		direction: {
			value: f.direction,
			tap: () => draft.set({ direction: f.direction === COUNTERCLOCKWISE ? "" : COUNTERCLOCKWISE }),
		},
		debt: { value: Number(f.debt) || 0, tap: () => actions.changeDebt(draft) },
		extraChips: [
			chip("plus", "Seat", "Add a seat", () => draft.set({ opponents: [...opponents, "7"].join(", ") })),
			twoSided && chip("flip", "Flip", "Flip to the other side", () => actions.turnOver(draft)),
		],
		extraCard: button(icon("plus"), () => actions.addCards(draft), {
			class: "slot add",
			"aria-label": "Add cards",
			"data-spot": "add-cards",
		}),
	};
}

/** The mark of the best move of some kind: its chance, or else its place. In a match it has two chances, and no room to say which.
 * @param {RankedMove[] | undefined} moves @param {(move: RankedMove) => boolean} fits @param {boolean} inMatch
 * @returns {import("../table/spot.js").Spot} */
function bestMark(moves, fits, inMatch) {
	const place = moves?.findIndex(fits) ?? -1;
	if (!moves || place < 0) return { look: moves && "idle" };
	const chance = inMatch ? undefined : moves[place].winProbability;
	const whole = chance === undefined || chance % 1 === 0 ? chance : Math.min(Math.max(chance, 0.01), 0.99);
	return { look: place ? "playable" : "best", badge: whole === undefined ? `#${place + 1}` : `${Math.round(100 * whole)}%` };
}
