// Rules as a link spells them, and the presets that the server has.

import { setup } from "../base/setup.js";
import { title } from "../base/words.js";
import { PRESETS } from "./help.js";

/** Leaves out what is as in the classic game, and puts the rest in one order. @param {Rules} rules @returns {Rules} */
export function lean(rules) {
	const classic = setup.presets[0].rules;
	/** @param {Rules} values */
	const sorted = (values) => Object.entries(values).toSorted(([a], [b]) => (a < b ? -1 : 1));
	return Object.fromEntries(
		sorted(rules)
			.map(([name, value]) => [
				name,
				value?.constructor === Object ? Object.fromEntries(sorted(/** @type {Rules} */ (value))) : value,
			])
			.filter(([name, value]) => value && value !== classic[String(name)] && JSON.stringify(value) !== "{}"),
	);
}

/** @param {string} name */
export const presetRules = (name) => lean(setup.presets.find((preset) => preset.name === name)?.rules ?? {});

/** The name of the preset that has just these rules, if any. @param {Rules} rules */
export const presetOf = (rules) =>
	setup.presets.find((preset) => JSON.stringify(lean(preset.rules)) === JSON.stringify(lean(rules)))?.name ?? "";

/** @param {string} name */
export const presetLabel = (name) => PRESETS[name]?.[0] ?? title(name || "custom");
