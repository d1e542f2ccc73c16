// Small logs, and the ways to open one.

import { press } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

/** Al and Bo hold three cards each. @param {string[]} entries such as "al play R7" or "bo fine 2" @param {object} [more] */
export function logOf(entries, more) {
	const dealt = [{ player: "al", cards: ["R7", "G5", "B1"] }];
	const read = entries
		.map((entry) => entry.split(" "))
		.map(([player, type, what]) => ({ player, type, [Number(what) ? "count" : "card"]: what }));
	return { players: ["al", "bo"], first_card: "R5", deal_size: 3, dealt, entries: read, ...more };
}

/** @param {Page} page @param {object} game */
export async function paste(page, game) {
	await page.getByLabel("Or paste it").fill(JSON.stringify(game));
	await press(page, "Review");
	return page;
}

/** @param {Page} page @param {Buffer} buffer */
export const upload = (page, buffer) =>
	page.getByLabel("Upload a log").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
