// A position as text, and what the table does not show.

import { button, h, heading, panel, row } from "../base/dom.js";
import { field, select, textInput } from "../base/form.js";
import { rulesIn } from "../base/link.js";
import { choices } from "../base/words.js";
import { rulesEditor } from "../rules/editor.js";

const OPPOSITIONS = [
	["", "Strangers, read as they play"],
	["OPPOSITION_EXPERT", "Experts"],
	["OPPOSITION_CASUAL", "Casual players"],
];

const COLOR_CHOICES = [
	["", "No"],
	["COLOR_CHOICE_OPENING", "For the opening wild"],
	["COLOR_CHOICE_AFTER_PLAY", "For the wild just laid"],
	["COLOR_CHOICE_AFTER_EFFECT", "For a draw card just taken"],
	["COLOR_CHOICE_ROULETTE", "Against a Roulette"],
	["COLOR_CHOICE_FLIP", "For a wild that your Flip brought up"],
];

/** @param {import("./draft.js").Draft} draft */
export function positionForm(draft) {
	const { f } = draft;
	/** @type {Record<string, HTMLInputElement | HTMLSelectElement>} */
	const controls = {};
	/** @param {string} label @param {string} name in the link @param {string} path in the request @param {string[][]} [options] */
	const input = (label, name, path, options) => {
		const change = (/** @type {string} */ value) => draft.set({ [name]: value });
		controls[name] = options ? select(options, f[name], change) : textInput(f[name], change);
		return field(label, controls[name], path);
	};
	if (f.opposition === "OPPOSITION_OBSERVED") f.opposition = "";
	const rules = rulesIn(f);
	const past = row(
		h("small", {}, "This position carries more of its game, such as the history."),
		button("Forget that", () => draft.set({ more: "", ask: "" })),
	);
	const more = h(
		"div",
		{ class: "fields" },
		input("Direction", "direction", "state.direction", choices("v1Direction")),
		input("Card just drawn", "drawn", "state.drawn_card"),
		input("Colour under the top card", "under", "state.previous_color", [["", "None"], ...choices("v1Color")]),
		input("You name a colour", "choice", "state.color_choice", COLOR_CHOICES),
		input("Your style", "style", "style", choices("v1Style")),
		input("The others are", "opposition", "opposition", OPPOSITIONS),
		input("You play for", "objective", "objective", choices("v1Objective")),
	);
	const backs = h(
		"div",
		{ class: "fields" },
		input("Opponents' backs, with ; between seats", "backs", "state.backs"),
		input("Back on the deck", "deck", "state.deck_back"),
	);
	const element = panel(
		"setup",
		heading("Position", h("small", {}, "Tap anything on the table to change it, or type here.")),
		input("Hand", "hand", "state.hand"),
		h(
			"div",
			{ class: "fields" },
			input("Top card", "top", "state.top_card"),
			input("Colour", "color", "state.active_color", [["", "As the card"], ...choices("v1Color")]),
			input("Opponents' cards", "opponents", "state.opponent_hand_sizes"),
			input("Cards owed", "debt", "state.pending_draw"),
		),
		backs,
		rulesEditor(typeof rules === "string" ? {} : rules, (changed) => draft.set({ rules: JSON.stringify(changed) })).element,
		h("details", {}, h("summary", {}, "More"), more),
		past,
	);

	/** Shows what was changed at the table. */
	function sync() {
		for (const [name, control] of Object.entries(controls)) {
			const value = f[name] || (control instanceof HTMLSelectElement ? control.options[0].value : "");
			if (control.value !== value) control.value = value;
		}
		for (const option of element.querySelectorAll("option"))
			if (choices("v1Color").some(([color]) => color === option.value)) option.hidden = !draft.colors.includes(option.value);
		backs.hidden = draft.sides.length < 2 && !f.backs && !f.deck;
		past.hidden = !f.more && !f.ask;
	}
	sync();
	return { element, sync };
}
