// Taps that come twice, late or in an odd order, and the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { doubleTap, PHONE, press, start, tap, text, wantUsable } from "./browser.js";
import { find, goesOn, may, movesOf } from "./games.js";
import { input, ranked } from "./positions.js";

const { url, open } = await start();

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const focused = (page) =>
	page.evaluate(
		() =>
			document.activeElement?.querySelector(".spoken")?.textContent ??
			(document.activeElement?.querySelector(".card") ?? document.activeElement)?.ariaLabel,
	);

/** @param {Turn} turn */
const canCatch = (turn) => turn.legalMoves && turn.tables.at(-1)?.uncalledSeat;

test("a double tap on the deck, on a wild or on Take back is one action", async (t) => {
	const draw = { action: "ACTION_DRAW" };
	const keeps = await find(
		url,
		{},
		async (turn, after) => turn.askedAt && may(turn, "DRAW") && (await after(draw)).state?.drawnCard,
	);
	const page = await open(t, keeps.link, PHONE);
	await goesOn(page);
	await doubleTap(page, "button.deck", () => page.getByText("Keep it", { exact: true }).waitFor(), ".answer");
	await goesOn(page);
	assert.deepEqual((await movesOf(page)).slice(keeps.turn.moves?.length), ["draw"]);
	const takeBack = "button:enabled:has-text('Take back')";
	await doubleTap(page, takeBack, () => page.getByRole("heading", { name: "Your turn" }).waitFor(), takeBack);
	await goesOn(page);
	assert.equal((await movesOf(page)).join(), keeps.fields.moves);

	const wild = await find(url, { bots: "3" }, (turn) => turn.legalMoves?.some((move) => move.card?.code === "Wild"));
	await page.goto(wild.link);
	await page.reload();
	await goesOn(page);
	await doubleTap(page, '[data-code="Wild"]', () => page.locator(".colors").waitFor(), ".colors button");
	await wantUsable(page);
	await page.getByRole("button", { name: /^Blue/ }).press("Enter");
	await goesOn(page);
	assert.equal((await movesOf(page))[wild.turn.moves?.length ?? 0], "Wild.blue");
});

test("a double tap on a card of a position only opens its picker, in which two taps on a card add two", async (t) => {
	const page = await open(t, "#position?v=1&hand=R7,G5&top=R5&opponents=7", PHONE);
	await ranked(page);
	await doubleTap(page, ".slot-0", () => page.locator(".picker").waitFor(), ".picker button");
	await press(page, "Close");
	await press(page, "Add cards");
	await doubleTap(page, ".picker button", async () => {}, ".picker button");
	assert.equal(await input(page, "Hand").inputValue(), "R7,G5, R0, R0");
});

test("UNO is called before or after the card, and a missed call is fined", async (t) => {
	/** @type {Parameters<typeof find>[2]} */
	const lastButOne = (turn) => turn.state?.hand.length === 2 && turn.legalMoves?.[0].card?.color;
	const { fields, turn } = await find(url, { calls: "1" }, lastButOne);
	const link = `#play?${new URLSearchParams({ v: "1", ...fields, skill: "10" })}`;
	const page = await open(t, link);
	await page.clock.install();
	for (const [steps, outcome] of /** @type {[string[], RegExp][]} */ ([
		[["UNO!", "card"], /You played [^.]*, and called UNO/],
		[["card", "UNO!"], /You played [^.]*, and called UNO/],
		[["card"], /You were fined 2 cards for not calling UNO/],
	])) {
		await page.goto(url + link);
		await page.reload();
		await goesOn(page);
		await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000); // so that the time to call does not run out
		for (const step of steps)
			await page
				.locator(step === "UNO!" ? ".uno:enabled" : "button.slot")
				.first()
				.press("Enter");
		await page.clock.resume();
		await goesOn(page);
		assert.match(await text(page, ".moves-made"), outcome);
		assert.equal((await movesOf(page))[(turn.moves?.length ?? 0) + 1], steps.length > 1 ? "call_uno" : "catch");
	}
});

test("a call of UNO stands through a catch, and a catch is taken back alone", async (t) => {
	const { link, fields } = await find(
		url,
		{ calls: "1", skill: "1" },
		(turn) => canCatch(turn) && turn.state?.hand.length === 2 && !turn.state.pendingDraw && turn.legalMoves?.[0].card?.color,
	);
	const page = await open(t, link);
	await press(page, /^Catch/);
	await page.locator(".news").getByText("was fined 2 cards for not calling UNO").waitFor();
	await press(page, "Take back");
	await goesOn(page);
	assert.equal((await movesOf(page)).join(), fields.moves);
	await press(page, "UNO!");
	await press(page, /^Catch/);
	await goesOn(page);
	await tap(page.locator("button.slot").first());
	await goesOn(page);
	const [caught, , called] = (await movesOf(page)).slice(fields.moves.split(",").length);
	assert.deepEqual([caught, called], ["catch", "call_uno"]);
});

test("a tap on Catch just as it goes does nothing", async (t) => {
	const { fields, turn } = await find(
		url,
		{ calls: "1", skill: "1" },
		({ tables, legalMoves }) => legalMoves && tables.at(-2)?.uncalledSeat && !tables.at(-1)?.uncalledSeat,
	);
	const page = await open(t, "#play");
	await page.clock.install();
	await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
	const moves = fields.moves.split(",").slice(0, turn.tables.at(-2)?.movesMade).join();
	await page.goto(`${url}#play?${new URLSearchParams({ v: "1", ...fields, moves })}`);
	await page.getByRole("button", { name: /^Catch/ }).focus();
	await page.clock.runFor(1600);
	await page.getByRole("button", { name: /^Catch/ }).waitFor({ state: "detached" });
	await page.clock.runFor(500);
	assert.equal(await page.locator(".table button:enabled").count(), 0);
	await page.keyboard.press("Enter");
	await page.clock.resume();
	await goesOn(page);
	assert.equal((await movesOf(page)).join(), fields.moves);
});

test("the arrows move through the card grid, and the focus comes back from every dialog", async (t) => {
	const page = await open(t, "#position?v=1&hand=R7,G5&top=R5&opponents=7", { expected: /400/ });
	await ranked(page);
	await page.getByRole("button", { name: "Add cards" }).press("Enter");
	const visited = [];
	for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowUp"]) {
		await page.keyboard.press(key);
		visited.push(await focused(page));
	}
	assert.deepEqual(visited, ["red 1", "yellow 1", "green 1", "green 0", "yellow 0"]);
	/** The table is drawn anew while each dialog is open. @param {string} key @param {RegExp} opener */
	const close = async (key, opener) => {
		await page.locator(".results:not([inert]) :is(.hint, .failure)").waitFor();
		await page.keyboard.press(key);
		await page.locator("dialog").waitFor({ state: "detached" });
		assert.match(String(await focused(page)), opener);
	};
	await page.keyboard.press("Enter");
	await close("Escape", /^Add cards/);
	await page.getByRole("button", { name: /^Seat 1/ }).press("Enter");
	await page.keyboard.press("Enter");
	await close("Escape", /^Seat 1, 6 cards/);
	await page.getByRole("button", { name: /^Top card/ }).press("Enter");
	await page.getByRole("button", { name: "Wild", exact: true }).press("Enter");
	await close("Enter", /^Top card, Wild/);
});
