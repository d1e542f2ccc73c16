import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { browser, open, serve, wantUsable } from "./browser.js";

const { url, stop } = await serve("play", "--addr", "127.0.0.1:0");
const folder = mkdtempSync(join(tmpdir(), "page"));
after(async () => {
	stop();
	rmSync(folder, { recursive: true });
	await browser.close();
});

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Waits for the person's choice or the end, and says which. @param {Page} page */
const goesOn = async (page) =>
	(await page
		.waitForFunction(() => document.querySelector(".table :is(button:enabled, a)")?.tagName)
		.then((tag) => tag.jsonValue())) === "BUTTON";

/** Makes the move that has the focus. @param {Page} page */
async function moveByKeyboard(page) {
	assert.ok(await page.evaluate(() => document.activeElement?.matches(".table button")), "no move has the focus");
	await page.keyboard.press("Enter");
	if (await page.evaluate(() => Boolean(document.querySelector("dialog[open]")))) await page.keyboard.press("Enter");
}

test("a position is set up, and its copied curl runs", async (t) => {
	const page = await open(t, url);
	await page.locator(".graph").waitFor();
	assert.equal(await page.getByRole("combobox", { name: "Rules" }).inputValue(), "classic");
	await wantUsable(page);
	await page.getByLabel("Hand", { exact: true }).fill("R7, P'7");
	await page.locator('[data-field="state.hand"] #mistake').waitFor();
	await page.getByLabel("Hand", { exact: true }).fill("red seven, B2");
	await press(page, "Add cards");
	await press(page, "green 5");
	await press(page, "Close");
	await page.getByLabel("Evaluator").selectOption("all");
	await page.getByRole("heading", { name: "Minimax" }).waitFor();
	await page.getByRole("button", { name: "Remove red 7" }).waitFor();
	const shown = await page.locator(".ranking").first().locator("b").allTextContents();
	assert.deepEqual(shown.toSorted(), ["Draw", "Green 5", "Red 7"]);
	await press(page, "Copy as curl");
	/** @type {Ranking} */
	const { moves } = JSON.parse(execSync(await page.evaluate(() => navigator.clipboard.readText()), { encoding: "utf8" }));
	assert.deepEqual(
		moves.map((move) => ({ R7: "Red 7", G5: "Green 5" })[move.card?.code ?? ""] ?? "Draw"),
		shown,
	);
});

for (const [rules, options] of /** @type {const} */ ([
	["classic", {}],
	["party", { width: 360, colorScheme: "dark" }],
])) {
	test(`a ${rules} game is played by keyboard, reloaded and reviewed`, async (t) => {
		const page = await open(t, `${url}#play`, options);
		await page.evaluate(() => Object.assign(crypto, { getRandomValues: () => [5] }));
		await page.getByRole("combobox", { name: "Rules" }).selectOption(rules);
		await press(page, "Deal");
		await goesOn(page);
		const first = await page.locator(".table").ariaSnapshot();
		await press(page, "Hint");
		await page.locator(".hint").waitFor();
		await page.locator(".table .move").click();
		await goesOn(page);
		await press(page, "Take back");
		await goesOn(page);
		assert.equal(await page.locator(".table").ariaSnapshot(), first);
		for (let made = 0; await goesOn(page); made++) {
			if (made === 3) {
				const before = await page.locator("main").ariaSnapshot();
				await page.reload();
				await goesOn(page);
				assert.equal(await page.locator("main").ariaSnapshot(), before);
				await wantUsable(page);
				await page.locator(".table button:enabled").last().focus();
			}
			await moveByKeyboard(page);
		}
		assert.match(await page.locator(".prompt h2").innerText(), /wins?, with \d+ point/);
		await page.keyboard.press("Enter");
		await page.getByRole("heading", { name: "Move 1:" }).waitFor();
		await page.keyboard.press("ArrowRight");
		await page.getByRole("heading", { name: "Move 2:" }).waitFor();
		await wantUsable(page);
		const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the log")]);
		assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).log.dealt.length, 4);
		await page.getByRole("slider").click();
		await page.getByRole("link", { name: "Open in Position" }).click();
		await page.locator(".ranking").waitFor();
	});
}

test("nine bots' moves are shown one at a time", async (t) => {
	const page = await open(t, `${url}#play?v=1&seed=5&bots=9&skill=1`, { width: 360 });
	await page.getByLabel("Bots' pace").selectOption("Fast");
	await page.locator(".playable").last().click();
	await page.getByRole("heading", { name: "is to move" }).waitFor();
	assert.equal(await page.locator(".table button:enabled").count(), 0);
	await goesOn(page);
	await wantUsable(page);
});

test("a link of version 1 opens as it was saved, and a later one is refused", async (t) => {
	const page = await open(t, `${url}#play?v=1&seed=5&bots=1&moves=draw,pass,draw,pass`);
	await goesOn(page);
	assert.equal(
		await page.locator(".hand svg").evaluateAll((cards) => cards.map((card) => card.ariaLabel).join()),
		"red 6,red Skip,yellow 4,yellow 5,yellow 6,yellow 7,yellow Skip,blue +2",
	);
	await page.goto(`${url}#play?v=2&seed=5`);
	await page.getByText("This link has version 2").waitFor();
});

test("a log in UTF-16 is reviewed, and its names stay text", async (t) => {
	const name = "<img src=x>";
	const log = {
		players: [name, "bo"],
		first_card: "R5",
		deal_size: 2,
		dealt: [{ player: name, cards: ["R7", "G5"] }],
		entries: [
			{ player: name, type: "play", card: "R7" },
			{ player: "bo", type: "play", card: "G7" },
			{ player: name, type: "play", card: "G5" },
		],
	};
	const page = await open(t, `${url}#review`);
	await page.getByLabel("Or paste it").fill("{");
	await press(page, "Review");
	await page.getByText("This is not JSON").waitFor();
	await page.getByLabel("Upload a log").setInputFiles({
		name: "game.json",
		mimeType: "application/json",
		buffer: Buffer.from(`\ufeff${JSON.stringify({ log, rules: "stacking" })}\r\n`, "utf16le"),
	});
	await page.getByRole("heading", { name: `Winner: ${name}` }).waitFor();
	assert.equal(await page.locator("main img").count(), 0);
});

test("a log with a backend's own rules is reviewed", async (t) => {
	const log = {
		players: ["al", "bo"],
		first_card: "R5",
		deal_size: 2,
		dealt: [{ player: "al", cards: ["R7", "G5"] }],
		entries: [
			{ player: "bo", type: "leave" },
			{ player: "bo", type: "join", count: 3 },
			{ player: "bo", type: "fine", count: 2 },
			{ player: "al", type: "set_turn", direction: "counterclockwise" },
			{ player: "al", type: "draw", card: "B1", forced: true },
			{ player: "bo", type: "set_debt", count: 1 },
			{ player: "bo", type: "penalty" },
			{ player: "al", type: "play", card: "R7" },
		],
	};
	const page = await open(t, `${url}#review`);
	await page.getByLabel("Or paste it").fill(JSON.stringify(log));
	await press(page, "Review");
	await page.getByText("This move was not the player's choice.").waitFor();
	await press(page, "Next →");
	await page.getByText("bo was fined 2 cards. al drew 1 card, not by choice. bo had to take 1 card.").waitFor();
	assert.equal(await page.locator(".choices li").count(), 1);
});

test("a token is asked for, and a server that is gone shows", async (t) => {
	writeFileSync(join(folder, "tokens"), "secret\n");
	const guarded = await serve("serve", "--addr=127.0.0.1:0", "--http-addr=127.0.0.1:0", "--token-file", join(folder, "tokens"));
	t.after(guarded.stop);
	const page = await open(t, guarded.url, { expected: /401|net::ERR/ });
	for (const [why, token] of [
		["only with a token", "wrong"],
		["refused that token", "secret"],
	]) {
		await page.getByText(why).waitFor();
		await page.keyboard.type(`${token}\n`);
	}
	await page.locator(".ranking").waitFor();
	guarded.stop();
	await page.getByLabel("Top card", { exact: true }).fill("G5");
	await page.getByText("cannot be reached").waitFor();
});
