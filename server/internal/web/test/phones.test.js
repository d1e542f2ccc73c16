// Large hands on small screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, press, start, text, wantInView, wantLegible, wantUsable } from "./browser.js";
import { find, goesOn } from "./games.js";
import { logOf, paste } from "./logs.js";
import { ranked } from "./positions.js";

const { url, open } = await start();

const SIZES = [
	{ width: 360, height: 560 },
	{ width: 320, height: 568 },
	{ width: 640, height: 360 },
	{ width: 844, height: 390 },
];

test("twenty cards, their badges, the seats, the hint and the tabs can be read in a position", async (t) => {
	const hand = "R1,R2,R3,R4,R6,R7,R8,R9,R-Skip,R-Reverse,Y5,G5,B5,Y1,Y2,G3,G4,B6,B7,Wild";
	const page = await open(t, `#position?v=1&hand=${hand}&top=R5&opponents=14,14,14`, PHONE);
	await ranked(page);
	for (const size of SIZES) {
		await page.setViewportSize(size);
		await wantInView(page, "header", ".table", ".hint");
		for (const parts of [".badge", "nav a", ".name"]) await wantLegible(page, parts);
	}
	await page.goto(`${url}#position?v=1&hand=R7&top=R5&opponents=${Array(9).fill(11)}`);
	await page.setViewportSize(SIZES[1]);
	await page.getByRole("button", { name: /^Seat 9/ }).waitFor();
	await wantLegible(page, ".name");
	await wantUsable(page);
});

test("twenty cards and their hint can be read in a game", async (t) => {
	const { link } = await find(url, { rules: "no-mercy", bots: "3" }, (turn) => (turn.state?.hand.length ?? 0) >= 20);
	const page = await open(t, link, PHONE);
	await goesOn(page);
	for (const size of SIZES) {
		await page.setViewportSize(size);
		await page.evaluate(() => scrollTo(0, 0));
		await wantInView(page, "header", ".table", ".advice button");
		const answered = page.waitForResponse("**/moves:rank");
		await press(page, "Hint");
		await answered;
		await page.locator(".hint").waitFor();
		await wantInView(page, ".hand", ".hint");
	}
});

test("Next stays under the finger and takes every tap, also when the hand wraps", async (t) => {
	const cards = ["Y", "B"].flatMap((color) => [2, 3, 4, 5, 6, 7, 8, 9].map((number) => color + number));
	const { entries, ...log } = logOf(["al play R7", "bo play G7", "al play G5", "bo play B5", "al play B1"]);
	const page = await open(t, "#review", PHONE);
	await paste(page, { ...log, entries: [...entries.slice(0, 2), { player: "al", type: "fine", cards }, ...entries.slice(2)] });
	await press(page, "Step through the game");
	const [next, places, hands] = [page.getByRole("button", { name: "Next" }), new Set(), new Set()];
	for (let step = 0; step < 3; step++) {
		places.add(JSON.stringify(await next.boundingBox()));
		hands.add((await page.locator(".hand").boundingBox())?.height);
		await next.tap();
	}
	assert.deepEqual([places.size, hands.size, await text(page, ".steps h2")], [1, 2, "The end"]);
});
