import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cardsIn, PHONE, press, start, tap, text, wantInView, wantUsable } from "./browser.js";
import { api, find, goesOn } from "./games.js";
import { logOf, paste, upload } from "./logs.js";

const { url, open } = await start();

/** @typedef {import("playwright-core").Page} Page */

/** What each step says, from the first to the end. @param {Page} page */
async function stepThrough(page) {
	const steps = [];
	await press(page, "Step through the game");
	for (let last = false; !last; await page.keyboard.press("ArrowRight")) {
		const step = await page.evaluate(() => {
			const texts = (/** @type {string} */ part) => [...document.querySelectorAll(part)].map((found) => found.textContent);
			const bottom = document.querySelector(".verdict + p, .verdict:only-of-type")?.getBoundingClientRect().bottom ?? 0;
			return {
				title: texts(".steps h2")[0],
				verdict: texts(".verdict > *").join(": "),
				events: texts(".events li"),
				bottom,
			};
		});
		steps.push(step);
		last = step.title === "The end";
	}
	return steps;
}

test("a review opens on its report, whose findings are one tap away", async (t) => {
	/** @type {Review} */
	let review = { log: { players: [] } };
	const { link, turn } = await find(url, { bots: "1" }, async ({ over, log }) => {
		if (over) review = await api(url, "games:review", { log, players: ["You"] });
		return over && review.players?.[0].costliestMistake && review.players[0].turningPoints;
	});
	const { costliestMistake, turningPoints = [], accuracy = 0, luckText = "" } = review.players?.[0] ?? {};
	const page = await open(t, link.replace("#play", "#review"), { colorScheme: "dark" });
	assert.equal(await text(page, ".outcome"), turn.winnerSeat ? "You lost to Ada." : "You won.");
	assert.equal(await page.locator(".dial b").innerText(), `${Math.floor(100 * accuracy)}%`);
	await page.getByText(luckText).waitFor();
	assert.match(await page.locator(".legend").innerText(), /With the best move.*Turning point.*Blunder/s);
	await wantUsable(page);
	const mistake = review.decisions?.[costliestMistake?.decision ?? 0];
	await press(page, /^Costliest mistake/);
	assert.equal(await page.locator(".explanation").innerText(), mistake?.hint);
	assert.deepEqual(
		await page
			.locator(".badge")
			.allInnerTexts()
			.then((badges) => badges.includes("Chosen")),
		true,
	);
	await press(page, "Report");
	await press(page, /^Turning point/);
	await page.getByRole("heading", { name: `Move ${(turningPoints[0].moment ?? 0) + 1} of` }).waitFor();
	const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the log")]);
	assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")).log, turn.log);
});

test("the steps of a review tell every event, name forced moves and end with the result, in view on a phone", async (t) => {
	const { link, turn } = await find(
		url,
		{ bots: "4", rules: "official" },
		(turn) => turn.over && turn.log.entries?.some((e) => e.player === "You" && e.type === "EVENT_TYPE_PASS"),
	);
	const page = await open(t, link.replace("#play", "#review"), PHONE);
	await page.locator(".report").waitFor();
	await wantInView(page, ".report h2", ".dial");
	const steps = await stepThrough(page);
	assert.equal(steps.flatMap((step) => step.events).length, (turn.log.entries?.length ?? 0) + 1); // and who went out
	assert.ok(steps.some((step) => /^Forced: (Draw|Pass)$/.test(step.verdict)));
	assert.equal(steps.at(-1)?.verdict, turn.winnerSeat ? `You lost to ${turn.log.players[turn.winnerSeat]}.` : "You won.");
	for (const { title, bottom } of steps)
		assert.ok(bottom > 0 && bottom <= PHONE.viewport.height - 50, `${title} ends at ${bottom}`);
	await wantInView(page, ".table");
	await tap(page.locator(".choice-list button").last());
	await wantInView(page, ".table", ".explanation");
	await wantUsable(page);
});

test("the Review tab has the game that was started last", async (t) => {
	const page = await open(t, "#review?v=1&seed=5&bots=1&moves=draw,pass,draw,pass");
	await page.locator(".report").waitFor();
	await press(page, "Play", "link");
	await press(page, "Deal");
	await goesOn(page);
	const hand = await cardsIn(page, ".hand");
	await press(page, "Review", "link");
	await press(page, "Back to the game", "link");
	await page.getByRole("button", { name: "Draw from the deck" }).press("Enter");
	await goesOn(page);
	await press(page, "Review", "link");
	await press(page, "Step through the game");
	assert.equal(await cardsIn(page, ".hand"), hand);
});

test("a log with a wrong entry gets its error, and keeps its text", async (t) => {
	const log = logOf(["al play R7", "cy play R1"]);
	const page = await paste(await open(t, "#review", { expected: /400/ }), log);
	await page.getByRole("alert").getByText("in the 2nd entry of the log").waitFor();
	assert.equal(await page.getByLabel("Or paste it").inputValue(), JSON.stringify(log));
	await page.getByLabel("Or paste it").fill("{");
	await press(page, "Review");
	await page.getByText("This is not JSON").waitFor();
	await wantUsable(page);
});

test("a log that hides one player's cards has the others reviewed, and a forbidden move is called so", async (t) => {
	const dealt = [
		{ player: "bo", cards: ["R2", "Y7", "Y1"] },
		{ player: "al", cards: ["R7", "G5", "B1"] },
	];
	const page = await paste(
		await open(t, "#review"),
		logOf(["bo fine 2", "bo play R2", "al play R7", "bo play Y7", "al play B1"], { dealt, players: ["bo", "al"] }),
	);
	await page.getByRole("heading", { name: "al's game" }).waitFor();
	const steps = await stepThrough(page);
	assert.deepEqual(
		steps.slice(1).map((step) => step.verdict),
		["Forbidden: Blue 1", "The game is unfinished."],
	);
});

test("a reviewed moment has the same numbers in Position", async (t) => {
	const log = logOf(["bo play R2", "al draw Y9", "al pass"], {
		players: ["bo", "al"],
		dealt: [{ player: "al", cards: ["R7", "G2", "B1"] }],
	});
	const page = await paste(await open(t, "#review", { expected: /400/ }), {
		log,
		style: "natural",
		opposition: "casual",
		budget: { max_nodes: 500 },
		rules: "stacking",
	});
	const reply = await page.waitForResponse((response) => Boolean(response.request().postData()?.includes('"positions":true')));
	/** @type {{decisions: {winProbability: number}[]}} */
	const { decisions } = await reply.json();
	await press(page, "Step through the game");
	const chance = await page.locator(".steps small").innerText();
	await press(page, "Open in Position", "link");
	assert.equal(`${await page.locator(".ranking .value").first().innerText()} to win`, chance);
	const drawing = await page
		.locator(".ranking li", { has: page.getByText("Draw", { exact: true }) })
		.locator(".value")
		.innerText();
	assert.equal(drawing.split(" ")[0], `${(100 * decisions[0].winProbability).toFixed(1)}%`);
	assert.match(await page.locator("pre").innerText(), /STACKING_SAME_CARD.*STYLE_NATURAL.*OPPOSITION_CASUAL/);
});

test("a log in UTF-16 with a backend's own rules is told whole, and its names stay text", async (t) => {
	const name = "<img src=x>";
	const entries = [
		{ player: name, type: "leave" },
		{ player: name, type: "join", count: 3 },
		{ player: name, type: "fine", count: 2 },
		{ player: "al", type: "set_turn", direction: "counterclockwise" },
		{ player: "al", type: "draw", card: "blue two", forced: true },
		{ player: name, type: "set_debt", count: 1 },
		{ player: name, type: "penalty" },
		{ player: "al", type: "play", card: { color: "red", rank: "seven" } },
	];
	const page = await open(t, "#review");
	await upload(
		page,
		Buffer.from(`\ufeff${JSON.stringify({ log: logOf([], { players: ["al", name], entries }) })}\r\n`, "utf16le"),
	);
	const steps = await stepThrough(page);
	assert.equal(steps[0].verdict, "Not chosen: Draw");
	assert.deepEqual(
		steps.flatMap((step) => step.events),
		[
			`${name} left.`,
			`${name} sat down.`,
			`${name} was fined 2 cards.`,
			"The turn went to al, with play counterclockwise.",
			"al drew blue 2, not by choice.",
			`${name} now owes 1 card.`,
			`${name} had to take the debt.`,
			"al played red 7.",
		],
	);
	assert.equal(await page.locator("main img").count(), 0);
});

test("a bot's review says whose it is, and in a match each chance says what it is for", async (t) => {
	const { link } = await find(url, { bots: "1", target: "500", scores: "0,400" }, (turn) => turn.over && turn.winnerSeat === 0);
	const page = await open(t, `${link.replace("#play", "#review")}&player=Ada`);
	assert.match(await text(page, ".report > :first-child"), /^Ada's leg\s+Ada lost the leg to you\.$/);
	await page.getByRole("heading", { name: "Ada's chance to win the leg" }).waitFor();
	await press(page, "Step through the game");
	const [chance] = /^[\d.]+%(?= to win the leg$)/.exec(await text(page, ".steps small")) ?? [];
	await press(page, "Open in Position", "link");
	const [, leg] = /% match.*?([\d.]+)% leg$/s.exec(await page.locator(".ranking .value").first().innerText()) ?? [];
	assert.ok(Math.abs(Number(leg) - Number.parseFloat(String(chance))) < 3, `${chance} in the review, and ${leg}% in Position`);
});

test("a review tells a game in the words of Play, also from its saved log", async (t) => {
	const rules = "party,jump-in,deck-112";
	const kinds = ["JUMP_IN", "STACK", "ROTATION", "SHUFFLE", "CALL"].map((kind) => `HIGHLIGHT_KIND_${kind}`);
	const eventful = (/** @type {Turn} */ { over, highlights = [] }) =>
		over && kinds.every((kind) => highlights.some((mark) => mark.kind === kind));
	const page = await open(t, (await find(url, { rules, bots: "4", calls: "1" }, eventful)).link);
	await goesOn(page);
	const played = (await page.locator(".moves-made li").allTextContents()).toReversed();
	for (const words of ["jumped in with", "raising the debt to", "Every hand moved on", "pooled and dealt", "called UNO"])
		assert.ok(played.join().includes(words), words);
	await press(page, "Review", "link");
	const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the log")]);
	await press(page, "Open a log", "link");
	await upload(page, readFileSync(await download.path()));
	assert.deepEqual(
		(await stepThrough(page)).flatMap((step) => step.events),
		played,
	);
});
