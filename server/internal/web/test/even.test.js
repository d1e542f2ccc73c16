// Bots that follow the person's level.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gameRequest } from "../static/base/link.js";
import { press, start, text, wantUsable } from "./browser.js";
import { api, find, goesOn, playByKeyboard } from "./games.js";

const { url, open } = await start();

/** @param {string} link */
const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(link.split("?")[1]));

test("a newcomer gets an even match, whose bots follow the rating from leg to leg and in another tab", async (t) => {
	const page = await open(t, "#play");
	await page.evaluate(() => {
		let seed = 0;
		Object.assign(crypto, { getRandomValues: () => [++seed] });
	});
	assert.equal(await page.getByLabel(/^Level/).inputValue(), "even");
	await page.getByLabel(/^Bots/).selectOption("1");
	await page.getByLabel(/^UNO/).selectOption("");
	await press(page, "Deal");
	/** @type {Rating[]} */
	let ratings = [];
	const shown = () => `${ratings[0].level.toFixed(1)} ±${ratings[0].margin?.toFixed(1)}`;
	for (const legs of ["1 leg", "2 legs"]) {
		await page
			.locator(".record")
			.getByText(`1 bot at level ${Math.round(ratings[0]?.level ?? 5)} `)
			.waitFor();
		await playByKeyboard(page);
		const { log } = await api(url, "games:play", gameRequest(fieldsOf(page.url())));
		ratings = [(await api(url, "games:review", { log, players: ["You"], budget: { maxNodes: 1 }, ratings })).players[0].rating];
		await page.getByText(`From your choices in ${legs}.`).waitFor();
		assert.equal(await text(page, ".reading b"), shown());

		const again = page.waitForResponse((response) => response.url().endsWith("games:review"));
		await press(page, "Take back");
		await playByKeyboard(page);
		await again;
		await press(page, "Play again", "link");
		await page.getByText("The cards are dealt").waitFor();
	}
	assert.equal(fieldsOf(page.url()).skill, String(Math.round(ratings[0].level)));
	await wantUsable(page);

	const tab = await page.context().newPage();
	await tab.goto((await find(url, { even: "1" }, (turn) => turn.over)).link);
	await goesOn(tab);
	await press(tab, "New game", "link");
	assert.equal(await tab.getByLabel(/^Bots/).inputValue(), "1");
	assert.match(await text(tab, ".reading"), /in 2 legs/, "a leg that was ended twice, or only looked at, has counted");
	assert.equal(await text(tab, ".reading b"), shown());
	await wantUsable(tab);
	await press(tab, "Forget my level");
	await tab.getByText("Finish a leg to get one").waitFor();
});
