// The choices before a game.

import { call, latest } from "../base/api.js";
import { button, fill, h, heading, panel, row } from "../base/dom.js";
import { bringIntoView, field, markMistake, select } from "../base/form.js";
import { BOTS, gameRequest, linkTo, objectIn } from "../base/link.js";
import { setup } from "../base/setup.js";
import { failure, waiting } from "../base/status.js";
import { rulesEditor } from "../rules/editor.js";
import { GAMES } from "../rules/games.js";
import { PRESETS } from "../rules/help.js";
import { presetOf } from "../rules/presets.js";
import { cardFace } from "../table/cards.js";
import { createTable, known } from "../table/table.js";
import { firstLeg } from "./legs.js";
import { forgetRating, ownRating } from "./rating.js";
import { levelView } from "./standing.js";

const LENGTHS = [["", "One leg"], ...["200", "500", "1000"].map((score) => [score, `Match to ${score}`])];
const STYLES = [
	["STYLE_BRISK", "Play to win, at the usual pace"],
	["STYLE_NATURAL", "Play a card whenever they can"],
	["STYLE_STRONGEST", "Play to win, however long it takes"],
];
/** Stands in the settings for the level of an even match. */
const EVEN = "even";
const CALLS = [
	["1", "I call it"],
	["", "Automatic"],
];

/** @param {number} most @param {Record<number, string>} [notes] */
const upTo = (most, notes = {}) => Array.from({ length: most }, (_, i) => [`${i + 1}`, `${i + 1}${notes[i + 1] ?? ""}`]);

/** @param {Element} main @param {AbortSignal} screen */
export function newGame(main, screen) {
	const last = JSON.parse(localStorage.getItem("settings") ?? "{}");
	/** @type {Fields} */
	const f = { bots: "3", skill: EVEN, style: "STYLE_BRISK", calls: "1", ...last };
	const [run, status, table] = [latest(screen), h("div", { tabindex: -1 }), createTable()];
	const rules = () => /** @type {Rules} */ (objectIn(f, "rules"));
	/** @param {string} name @param {string} value */
	const set = (name, value) => {
		f[name] = value;
		preview();
	};
	/** @param {string} label @param {string} name @param {string[][]} options */
	const choice = (label, name, options) =>
		field(
			label,
			select(options, f[name], (value) => set(name, value)),
			name,
		);
	const editor = rulesEditor(rules(), (changed) => set("rules", JSON.stringify(changed)));
	const games = Object.keys(GAMES)
		.filter((name) => setup.presets.some((preset) => preset.name === name))
		.map((name) => gameTile(name, () => editor.choose(name)));
	const level = h("div", { class: "stack tight reading" });
	const form = panel(
		"settings",
		heading("New game"),
		h("div", { class: "games", role: "group", "aria-label": "Game" }, ...games),
		h(
			"div",
			{ class: "fields" },
			choice("Bots", "bots", upTo(setup.maxBots)),
			choice("Level", "skill", [
				[EVEN, "Even match"],
				...upTo(setup.maxSkill, { 1: ", a child", [setup.maxSkill]: ", full strength" }),
			]),
			choice("Length", "target", LENGTHS),
			choice("UNO", "calls", CALLS),
			choice("The bots", "style", STYLES),
		),
		level,
		editor.element,
		status,
		button("Deal", deal, { class: "primary large" }),
	);
	fill(main, h("div", { class: "screen new-game" }, h("div", {}, table.element), h("div", {}, form)));
	preview();

	function preview() {
		const preset = presetOf(rules());
		for (const tile of games) tile.ariaPressed = String(tile.value === preset);
		const forget = () => {
			forgetRating();
			preview();
			form.querySelector("select")?.focus();
		};
		fill(level, ...(f.skill === EVEN ? [...levelView(), ownRating() && row(button("Forget my level", forget))] : []));
		const seats = ["You", ...BOTS.slice(0, Number(f.bots))].map((name) => ({ name, cards: 7 }));
		table.show({
			seats,
			hand: (GAMES[preset] ?? GAMES.classic).cards.map((code) => known({ code })),
			top: known({ code: "Wild" }),
		});
	}

	function deal() {
		run(
			async (signal) => {
				fill(status, waiting("Dealing…", deal));
				const fields = firstLeg({ ...f, even: f.skill === EVEN ? "1" : "" });
				await call("games:play", gameRequest(fields), signal);
				localStorage.setItem("settings", JSON.stringify(f));
				location.hash = linkTo("play", fields);
			},
			(error) => {
				const control = markMistake(form, error);
				fill(status, !control && failure(error));
				bringIntoView(control ?? status);
			},
		);
	}
}

/** @param {string} name of a preset @param {() => void} choose */
function gameTile(name, choose) {
	const [label, about] = PRESETS[name];
	const card = cardFace({ code: GAMES[name].cards.at(-1) ?? "" }, { "aria-hidden": true });
	return button([card, h("b", {}, label), h("small", {}, about)], choose, { value: name });
}
