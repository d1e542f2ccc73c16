// Playwright drives only its own build of Firefox, so this pass goes through Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath, serve } from "./server.js";

test("each screen works in Firefox", async (t) => {
	const { url, stop } = await serve("play", "--addr", "127.0.0.1:0");
	t.after(stop);
	const browser = await puppeteer.launch({
		browser: "firefox",
		executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
		defaultViewport: { width: 1200, height: 760 },
		timeout: 60_000,
	});
	t.after(() => browser.close());
	const page = await browser.newPage();
	/** @type {string[]} */
	const errors = [];
	page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
	page.on("pageerror", (error) => errors.push(String(error)));
	const click = (/** @type {string} */ part) => page.locator(part).click();
	const hand = () => page.$$eval(".hand .card", (cards) => cards.map((card) => card.ariaLabel).join());
	/** @param {string} part */
	const wantInView = async (part) => {
		const box = await (await page.waitForSelector(part))?.boundingBox();
		assert.ok(box && box.height > 0 && box.y + box.height <= 760, `${part} is at ${JSON.stringify(box)}`);
	};

	await page.goto(`${url}#position?v=1&hand=R7,Wild&top=R5&opponents=3,4`);
	await page.waitForSelector(".graph");
	await click(".slot.add");
	await click('.picker [aria-label="green 5"]');
	await click("dialog .primary");
	await page.waitForSelector(".ranking b::-p-text(Green 5)");
	await wantInView(".table");

	await page.evaluate(() => location.assign("#play?v=1&seed=5&bots=1"));
	await page.waitForSelector(".play button.deck");
	const dealt = await hand();
	await click("button::-p-text(Hint)");
	await wantInView(".hint");
	await click("button.deck");
	await page.waitForFunction(() => location.hash.includes("moves=draw"));

	await click('nav [href="#review"]');
	await click("button::-p-text(Step through the game)");
	await wantInView(".explanation");
	assert.equal(await hand(), dealt);
	assert.deepEqual(errors, []);
});
