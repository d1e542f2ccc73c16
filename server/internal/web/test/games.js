// Games that are found through the API, so that no test depends on what the bots' models make of a position.

import assert from "node:assert/strict";
import { gameRequest, linkTo, movesText } from "../static/base/link.js";

/** @param {string} url of the page @param {string} method @param {object} request */
export async function api(url, method, request) {
	const response = await fetch(`${url}v1/${method}`, { method: "POST", body: JSON.stringify(request) });
	if (!response.ok) throw new Error(await response.text());
	return response.json();
}

/** @param {Turn} turn @param {string} action such as CHALLENGE */
export const may = (turn, action) => Boolean(turn.legalMoves?.some((move) => move.action === `ACTION_${action}`));

/** Plays from seed to seed until a turn is as wanted, and returns it with its link. The person makes the first legal move.
 * @param {string} url @param {Fields} settings @param {(turn: Turn, after: (move: Move) => Promise<Turn>) => unknown} wanted */
export async function find(url, settings, wanted) {
	for (let seed = 1; seed <= 200; seed++) {
		const f = { seed: String(seed), bots: "2", skill: "3", style: "STYLE_NATURAL", ...settings };
		const play = (/** @type {Move[]} */ moves) => api(url, "games:play", { ...gameRequest(f), moves });
		for (let moves = /** @type {Move[]} */ ([]); moves.length < 300; ) {
			/** @type {Turn} */
			const turn = await play(moves);
			const made = turn.moves ?? [];
			const fields = { ...f, moves: movesText(made) };
			if (await wanted(turn, (move) => play([...made, move]))) return { turn, fields, link: url + linkTo("play", fields) };
			if (turn.over) break;
			moves = [...made, ...(turn.legalMoves?.slice(0, 1) ?? [])];
		}
	}
	throw new Error("no game has such a turn");
}

/** Waits for the person's choice or the end, and says whether it is a choice. @param {import("playwright-core").Page} page */
export async function goesOn(page) {
	const ready = await page.waitForFunction(
		() => document.querySelector(".advice button:first-child:enabled, .prompt a")?.tagName,
	);
	return (await ready.jsonValue()) === "BUTTON";
}

/** Makes the move that has the focus, until the leg is over. @param {import("playwright-core").Page} page @param {(made: number) => Promise<unknown>} [each] */
export async function playByKeyboard(page, each) {
	for (let made = 0; await goesOn(page); made++) {
		await each?.(made);
		assert.ok(await page.evaluate(() => document.activeElement?.matches(".table button")), "no move has the focus");
		do await page.keyboard.press("Enter");
		while (await page.evaluate(() => Boolean(document.querySelector("dialog[open]"))));
	}
}

/** The moves in a page's address. @param {import("playwright-core").Page} page */
export const movesOf = async (page) =>
	new URLSearchParams(await page.evaluate(() => location.hash)).get("moves")?.split(",") ?? [];
