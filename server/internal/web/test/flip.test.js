// UNO Flip on each screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { backsOf } from "../static/base/link.js";
import { cardName } from "../static/base/words.js";
import { cardsIn, PHONE, press, start, text, wantInView, wantUsable } from "./browser.js";
import { api, find, goesOn, playByKeyboard } from "./games.js";
import { input, moves, ranked } from "./positions.js";

const { url, open } = await start();

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const isDark = (page) => page.locator(".table").evaluate((table) => table.classList.contains("dark"));

/** Wants the table to show the side and the backs of a state or a view. @param {Page} page @param {State | TableView} seen @param {boolean} dark */
async function wantSide(page, { backs = [], deckBack = "" }, dark) {
	assert.equal(await isDark(page), dark);
	assert.equal(await cardsIn(page, ".deck"), deckBack && cardName({ code: deckBack }));
	assert.ok(backs.length > 0);
	for (const { seat = 0 } of backs)
		assert.deepEqual(
			(await cardsIn(page, `.seat-${seat}`)).split(", ").toSorted(),
			backsOf(backs, seat)?.map(cardName).toSorted(),
		);
	assert.equal(await page.locator(`.hand .slot > .card:not(${dark ? ".night" : ":not(.night)"})`).count(), 0);
	assert.equal(await page.locator(`:is(.seat, .deck) .card[role=img]${dark ? ".night" : ":not(.night)"}`).count(), 0);
}

test("a game of Flip is dealt, played to its end and reviewed, and its table turns over", async (t) => {
	const page = await open(t, "#play", PHONE);
	const flips = (/** @type {Turn} */ { tables, legalMoves }) =>
		!tables.at(-1)?.dark && legalMoves?.some((move) => move.card?.code.endsWith("Flip"));
	const { fields, link } = await find(url, { rules: "flip", bots: "3" }, (turn) => !turn.moves && flips(turn));
	await page.evaluate((seed) => Object.assign(crypto, { getRandomValues: () => [seed] }), fields.seed);
	await press(page, /^Flip/);
	await page.getByLabel(/^UNO/).selectOption("");
	const dealt = page.waitForResponse("**/games:play");
	await press(page, "Deal");
	await page.getByText("Flip rules").waitFor();
	await goesOn(page);
	await wantSide(page, (await (await dealt).json()).tables[0], false);
	await wantInView(page, "header", ".table", ".advice button");
	await press(page, "Cards");
	assert.deepEqual(await page.locator(".guide b").allInnerTexts(), [
		"Skip Everyone",
		"+1",
		"+5",
		"Flip",
		"Wild +2",
		"Wild Draw Colour",
	]);
	await press(page, "Close");
	await press(page, /^Play \w+ Flip/);
	await goesOn(page);
	assert.match(await text(page, ".moves-made"), /Everything turned over, and [\w +]+ came up\.\s+You played \w+ Flip\.$/);
	await page.locator(".table :is(.hand button, button.deck, .answer)").first().focus();
	await playByKeyboard(page);
	await page.getByRole("heading", { name: /wins?!/ }).waitFor();
	await wantUsable(page);

	const asked = page.waitForResponse((response) => Boolean(response.request().postData()?.includes('"positions":true')));
	await press(page, "Review", "link");
	/** @type {Review} */
	const { players: [{ curve = [] }] = [] } = await (await asked).json();
	await press(page, "Step through the game");
	const steps = curve.flatMap(({ state }) => state ?? []).slice(0, 5);
	for (const state of steps) {
		await wantSide(page, state, Boolean(state.dark));
		await page.keyboard.press("ArrowRight");
	}
	assert.ok(!steps[0].dark && steps.some((state) => state.dark) && steps.some((state) => state.deckBack), link);
	await wantUsable(page);
});

test("the dark side asks for its own colours, and its position is ranked as in the game", async (t) => {
	const { link, turn } = await find(
		url,
		{ rules: "flip" },
		({ tables, legalMoves }) => tables.at(-1)?.dark && legalMoves?.some((move) => move.card?.code === "Wild-DrawColor"),
	);
	const page = await open(t, link, { colorScheme: "dark" });
	await goesOn(page);
	await wantSide(page, turn.tables[turn.tables.length - 1], true);
	await press(page, "Play Wild Draw Colour");
	assert.deepEqual(await page.locator(".colors b").allInnerTexts(), ["Pink", "Teal", "Orange", "Purple"]);
	await wantUsable(page);
	await press(page, "Close");
	await press(page, "Analyse", "link");
	await ranked(page);
	await wantSide(page, turn.tables[turn.tables.length - 1], true);
	/** @type {Ranking} */
	const {
		moves: [best],
	} = await api(url, "moves:rank", { state: turn.state, rules: "flip", explain: true });
	assert.equal(await page.locator(".ranking .value").first().innerText(), `${(100 * Number(best.winProbability)).toFixed(1)}%`);
	assert.equal(await page.locator(".results .warning").count(), 0);
});

test("a position of Flip is set up at the table, with backs, and turned over", async (t) => {
	const page = await open(t, "", { expected: /400/ });
	await input(page, "Rules").selectOption("flip");
	await ranked(page);
	assert.equal(await page.locator(".results .warning").count(), 0);
	await press(page, /^Seat 1/);
	await press(page, "Its backs");
	for (const choice of ["teal 9", "Done", /^The back on the deck/, "orange 2", /^red 7/, "I know its back", "purple 5"])
		await press(page, choice);
	await ranked(page);
	assert.match(
		await text(page, "pre"),
		/"hand":\[{"code":"R7","back":"Purple-5"}.*"opponentHandSizes":\[1,4\].*"backs":\[{"seat":1,"codes":\["Teal-9"\]},{"seat":2.*"deckBack":"Orange-2"/,
	);
	await page.reload();
	await ranked(page);
	assert.equal(await cardsIn(page, ":is(.seat-1, .deck)"), "teal 9, orange 2");
	await wantUsable(page);

	await press(page, "Flip to the other side");
	const shapes = await page
		.locator(".picker .ghost")
		.evaluateAll((all) => new Set(all.map((shape) => shape.getAttribute("d"))).size);
	assert.equal(shapes, 4);
	await press(page, "pink 1");
	await ranked(page);
	assert.equal(await isDark(page), true);
	assert.deepEqual(await moves(page), ["Draw", "Pink 3", "Pink 8", "Pink 9"]);
	assert.equal(await cardsIn(page, ".slot-0"), "purple 5, red 7");
});
