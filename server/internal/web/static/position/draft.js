// A position while it is edited: the fields of its link, and the cards that the service has made of their text.

import { standard } from "../base/api.js";
import { objectIn, rulesIn } from "../base/link.js";
import { kindOf } from "../base/setup.js";
import { GAMES } from "../rules/games.js";
import { presetOf } from "../rules/presets.js";
import { showsDark } from "../table/table.js";

/** The fields that the service reads. */
const SPELLED = ["hand", "top", "backs", "deck", "rules"];

/** @param {Spelled} spelled */
const textOf = ({ text, back }) => (back ? `${text}/${back.text}` : text);

/** @param {Spelled[]} cards */
const listOf = (cards) => cards.map(textOf).join(", ");

/** @param {Fields} f @param {AbortSignal} signal */
export function read(f, signal) {
	const { more: _, ask: __, ...short } = f;
	return standard({ ...short, rules: JSON.stringify(rulesIn(f)) }, signal);
}

export class Draft {
	/** The fields that were typed since they were read. @type {Set<string>} */
	unread = new Set();

	/** @param {Fields} f which it changes @param {Standard} cards as f spells them @param {() => void} changed */
	constructor(f, cards, changed) {
		this.f = f;
		this.cards = cards;
		this.changed = changed;
	}

	/** Sets fields to what was typed or chosen. @param {Fields} changes */
	set(changes) {
		// What was said of the old top card says nothing of the new one, and a colour that is given has been named.
		const outdated = "top" in changes ? { color: "", choice: "", under: "" } : changes.color && { choice: "" };
		const all = { ...outdated, ...("rules" in changes && this.#openingUnder(changes)), ...changes };
		for (const name of SPELLED) if (name in all) this.unread.add(name);
		Object.assign(this.f, all);
		this.changed();
	}

	/** Another game starts from its own opening, unless the position is somebody's work. @param {Fields} changes */
	#openingUnder(changes) {
		const untouched = Object.values(GAMES).some(({ opening }) =>
			Object.entries(opening).every(([name, text]) => this.f[name] === text),
		);
		const preset = presetOf(/** @type {Rules} */ (objectIn(changes, "rules")));
		return untouched && preset && { backs: "", deck: "", ...(GAMES[preset] ?? GAMES.classic).opening };
	}

	/** Reads what was typed, and says whether that has changed a field. @param {AbortSignal} signal */
	async catchUp(signal) {
		if (!this.unread.size) return false;
		this.cards = await read(this.f, signal);
		const { card } = this.cards.top;
		const spins = this.unread.has("top") && kindOf(card)?.roulette && !card?.color && !this.f.color;
		if (spins) this.f.choice = "COLOR_CHOICE_ROULETTE";
		this.unread.clear();
		return spins;
	}

	/** @param {Partial<Standard>} cards @param {Fields} fields that spell them */
	#know(cards, fields) {
		Object.assign(this.cards, cards);
		Object.assign(this.f, fields);
		this.changed();
	}

	/** It is only for a hand that has been read. @param {Spelled[]} hand */
	setHand(hand) {
		this.#know({ hand }, { hand: listOf(hand) });
	}

	/** This keeps whatever was typed. @param {Spelled} card */
	addToHand(card) {
		this.#know(
			{ hand: [...this.cards.hand, card] },
			{ hand: [this.f.hand?.replace(/[\s,]+$/, ""), card.text].filter(Boolean).join(", ") },
		);
	}

	/** @param {Spelled} top */
	setTop(top) {
		this.cards.top = top;
		this.set({ top: textOf(top) });
	}

	/** @param {Spelled[][]} backs by opponent */
	setBacks(backs) {
		this.#know(
			{ backs },
			{
				backs: backs
					.map(listOf)
					.join("; ")
					.replace(/[; ]+$/, ""),
			},
		);
	}

	/** @param {Spelled} deck the back that it shows */
	setDeck(deck) {
		this.#know({ deck }, { deck: deck.text });
	}

	get opponents() {
		return [...(this.f.opponents?.match(/[^\s,]+/g) ?? [])];
	}

	/** What a game has given the position beyond the fields. @returns {Partial<State>} */
	get more() {
		return objectIn(this.f, "more");
	}

	get color() {
		return this.f.color || this.cards.top.card?.color;
	}

	get dark() {
		return showsDark({ dark: this.more.dark, color: { value: this.color }, hand: this.cards.hand });
	}

	/** The deck's cards on the side in play, and in Flip then those on the other. */
	get sides() {
		return this.dark ? this.cards.sides.toReversed() : this.cards.sides;
	}

	/** The colours of the side in play. */
	get colors() {
		return [...new Set(this.sides[0].flatMap((card) => card.color ?? []))];
	}
}
