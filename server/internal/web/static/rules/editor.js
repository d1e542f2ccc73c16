// The rules' editor. Its presets come from the server, and the kind of each switch from the OpenAPI description.

import { fill, h } from "../base/dom.js";
import { field, select, textInput } from "../base/form.js";
import { setup } from "../base/setup.js";
import { snake } from "../base/subjects.js";
import { choices, kindName, partsOf } from "../base/words.js";
import { SWITCHES, VALUES } from "./help.js";
import { lean, presetLabel, presetOf, presetRules } from "./presets.js";

/** @param {Rules} initial @param {(rules: Rules) => void} change */
export function rulesEditor(initial, change) {
	const list = h("div", { class: "switches" });
	const options = setup.presets
		.filter(({ name, rules }) => presetOf(rules) === name)
		.map(({ name }) => [name, presetLabel(name)]);
	const presets = select([["", "Custom"], ...options], presetOf(initial), choose);
	presets.options[0].disabled = true;
	show(lean(initial));

	/** @param {Rules} rules */
	function show(rules) {
		const changed = () => {
			presets.value = presetOf(rules);
			change(lean(rules));
		};
		const groups = Object.entries(SWITCHES).flatMap(([group, switches]) => [
			h("h3", {}, group),
			...Object.entries(switches).map(([name, words]) => ruleField(name, words, rules, changed)),
		]);
		fill(list, ...groups, deckFields(rules, changed));
	}

	/** @param {string} name of a preset */
	function choose(name) {
		presets.value = name;
		show(presetRules(name));
		change(presetRules(name));
	}

	const every = h("details", {}, h("summary", {}, "Every rule"), list);
	return { element: h("div", { class: "stack" }, field("Rules", presets, "rules"), every), choose };
}

/** @param {Rules} values which it changes @param {string} name @param {() => void} changed */
function numberInput(values, name, changed) {
	/** @param {string} text */
	const set = (text) => {
		if (text.trim()) values[name] = /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text;
		else delete values[name];
		changed();
	};
	return textInput(String(values[name] ?? ""), set, { inputmode: "numeric" });
}

/** @param {string} name @param {string[]} words @param {Rules} rules which it changes @param {() => void} changed */
function ruleField(name, [label, help], rules, changed) {
	const schema = setup.definitions.v1Rules.properties?.[name];
	/** @param {string | boolean} value */
	const set = (value) => {
		rules[name] = value;
		changed();
	};
	let control;
	if (schema?.$ref) {
		const options = choices(schema.$ref.split("/").pop() ?? "").map(([value, plain]) => [value, VALUES[value] ?? plain]);
		control = select(options, String(rules[name] ?? setup.presets[0].rules[name]), set);
	} else if (schema?.type === "boolean") {
		const box = h("input", { type: "checkbox", checked: rules[name] === true });
		box.addEventListener("change", () => set(box.checked));
		control = box;
	} else control = numberInput(rules, name, changed);
	const place = field(label, control, `rules.${snake(name)}`);
	place.append(h("small", {}, help));
	return place;
}

/** @param {Rules} rules which it changes @param {() => void} changed */
function deckFields(rules, changed) {
	const deck = rules.deck?.constructor === Object ? /** @type {Rules} */ (rules.deck) : {};
	rules.deck = deck;
	const fields = setup.kinds
		.filter((kind) => kind.field)
		.map(({ field: name, card }) => {
			const label = (name === "numbers" ? "1 to 9" : kindName(card)) + (partsOf(card).color && ", a colour");
			return field(label, numberInput(deck, name, changed), `rules.deck.${snake(name)}`);
		});
	const help = h("small", {}, "The copies of each card in one deck. An empty box is as in the classic deck.");
	return h("div", { class: "stack wide", "data-field": "rules.deck" }, help, h("div", { class: "fields" }, ...fields));
}
