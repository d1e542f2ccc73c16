// The table as the editor of a position, with the ranking's marks on the cards.

import { button, icon } from "../base/dom.js";
import { objectIn } from "../base/link.js";
import { cardName, choices, count, partsOf } from "../base/words.js";
import { askColor } from "../table/choose.js";
import { known } from "../table/table.js";
import { askNumber, pickCard, pickCards } from "./pickers.js";
import { opponentsOf } from "./request.js";

/** @typedef {{hand: Spelled[], top: Spelled}} Cards */
/** Changes fields of the link. The cards come along where they need not be read again.
 * @typedef {(changes: Fields, cards?: Cards) => void} Edit */
/** A ranking's moves, or the path of the field that was refused. @typedef {{moves?: RankedMove[], faulty?: string}} Marks */

const COUNTERCLOCKWISE = "DIRECTION_COUNTERCLOCKWISE";

/** @param {Fields} f @param {() => Cards} cards @param {Edit} edit @param {Marks} [marks] @returns {import("../table/table.js").Scene} */
export function editableScene(f, cards, edit, { moves, faulty } = {}) {
	const { hand, top } = cards();
	const opponents = opponentsOf(f);
	const wild = top.card && !partsOf(top.card).color;
	/** @param {Spelled[]} changed */
	const setHand = (changed) => edit({ hand: changed.map(({ text }) => text).join(", ") }, { ...cards(), hand: changed });
	/** @param {string[]} changed */
	const setOpponents = (changed) => edit({ opponents: changed.join(", ") });
	const addCards = () =>
		pickCards(
			() => cards().hand,
			(card) => setHand([...cards().hand, known(card)]),
		);
	const nameColor = () =>
		askColor(
			"Which colour was named?",
			choices("v1Color").map(([color]) => color),
			hand.flatMap(({ card }) => card ?? []),
			(color) => edit({ color, choice: "" }),
		);
	const changeTop = () =>
		pickCard("Top card", (card) => {
			const choice = card.code === "Wild-Roulette" ? "COLOR_CHOICE_ROULETTE" : "";
			edit({ top: card.code, color: "", choice }, { ...cards(), top: known(card) });
			if (!card.color && !choice) nameColor();
		});

	/** @param {string} size @param {number} i */
	const seat = (size, i) => ({
		name: `Seat ${i + 1}`,
		cards: Math.max(Math.trunc(Number(size)) || 0, 0),
		label: `Seat ${i + 1}, ${count(Number(size) || 0, "card")}: change`,
		tap: () =>
			askNumber(`Cards of seat ${i + 1}`, Number(size) || 0, (n) => setOpponents(opponents.with(i, String(n))), {
				label: "Remove this seat",
				act: () => setOpponents(opponents.toSpliced(i, 1)),
			}),
	});

	/** @param {Spelled} held @param {number} i */
	const slot = (held, i) => {
		const name = held.card ? cardName(held.card) : `"${held.text}"`;
		const mark = markOf(moves, (move) => move.card?.code === held.card?.code && Boolean(move.card));
		return {
			...held,
			...(!held.card || faulty === `state.hand[${i}]` ? { look: /** @type {const} */ ("faulty") } : mark),
			label: `${name}${mark.badge ? `, ${mark.badge}` : ""}: change`,
			tap: () =>
				pickCard(`Change ${name}`, (card) => setHand(hand.with(i, known(card))), {
					label: "Remove this card",
					act: () => setHand(hand.toSpliced(i, 1)),
				}),
		};
	};

	const draw = markOf(moves, (move) => move.action === "ACTION_DRAW");
	return {
		seats: [{ name: "You", cards: hand.length }, ...opponents.slice(0, 64).map(seat)],
		mover: Number(/** @type {Partial<State>} */ (objectIn(f, "more")).seatToMove ?? 0),
		hand: hand.map(slot),
		top: {
			...top,
			look: faulty === "state.top_card" ? "faulty" : undefined,
			label: `Top card, ${top.card ? cardName(top.card) : "none"}: change`,
			tap: changeTop,
		},
		deck: { ...(draw.badge && draw), label: "Take cards from the deck", tap: addCards },
		color: { value: f.color || top.card?.color, tap: wild ? nameColor : undefined },
		direction: { value: f.direction, tap: () => edit({ direction: f.direction === COUNTERCLOCKWISE ? "" : COUNTERCLOCKWISE }) },
		debt: {
			value: Number(f.debt) || 0,
			tap: () => askNumber("Cards that you owe", Number(f.debt) || 0, (n) => edit({ debt: String(n || "") })),
		},
		extraChip: button([icon("plus"), "Seat"], () => setOpponents([...opponents, "7"]), {
			class: "chip",
			"aria-label": "Add a seat",
			"data-spot": "add-seat",
		}),
		extraCard: button(icon("plus"), addCards, { class: "slot add", "aria-label": "Add cards", "data-spot": "add-cards" }),
	};
}

/** The mark of the best move of some kind: its chance, or without one its place.
 * @param {RankedMove[] | undefined} moves @param {(move: RankedMove) => boolean} fits @returns {import("../table/spot.js").Spot} */
function markOf(moves, fits) {
	const place = moves?.findIndex(fits) ?? -1;
	if (!moves || place < 0) return { look: moves && "idle" };
	const chance = moves[place].winProbability;
	const whole = chance === undefined || chance % 1 === 0 ? chance : Math.min(Math.max(chance, 0.01), 0.99);
	return { look: place ? "playable" : "best", badge: whole === undefined ? `#${place + 1}` : `${Math.round(100 * whole)}%` };
}
