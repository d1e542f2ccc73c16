// Logs from elsewhere, as people bring them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { cardsIn, PHONE, press, start, text, wantInView, wantLegible, wantUsable } from "./browser.js";
import { logOf, paste, upload } from "./logs.js";
import { BINARY } from "./server.js";

const { open } = await start();
const folder = mkdtempSync(join(tmpdir(), "page"));
after(() => rmSync(folder, { recursive: true }));

const WON = ["al play R7", "bo play G7", "al play G5", "bo play B5", "al play B1"];

/** @param {object} game */
const fileOf = (game) => Buffer.from(JSON.stringify(game));

test("a log that stops early, lacks an entry or has a forbidden move says so first, and keeps its text", async (t) => {
	const page = await open(t, "#review", PHONE);
	for (const [entries, caveat] of /** @type {const} */ ([
		[WON.slice(0, 3), /The log stops before anybody has won/],
		[WON.toSpliced(1, 1), /The 2nd entry of the log: it is the turn of "bo", not of "al"/],
		[WON.with(1, "bo play R2"), /The 3rd entry of the log: green 5 does not play on red 2/],
	])) {
		const log = logOf(entries);
		await paste(page, log);
		assert.match(await text(page, ".report > :first-child"), caveat);
		await wantInView(page, ".caveats");
		await press(page, "Mend the log", "link");
		assert.equal(await page.getByLabel("Or paste it").inputValue(), JSON.stringify(log));
	}
	await paste(page, logOf(WON));
	assert.match(await text(page, ".report > :first-child"), /^al's game\s+al won\.$/);
});

test("a file that is mended on disk can be chosen again", async (t) => {
	const [page, file] = [await open(t, "#review"), join(folder, "mended.json")];
	for (const [content, outcome] of [
		["{", "This is not JSON"],
		[JSON.stringify(logOf(WON)), "al won."],
	]) {
		writeFileSync(file, content);
		await page.getByLabel("Upload a log").setInputFiles(file);
		await page.getByText(outcome).first().waitFor();
		// A browser reports no change when the file that its field holds is chosen again.
		assert.deepEqual(await page.locator("[type=file]").evaluateAll((all) => all.flatMap((one) => Object(one).value || [])), []);
	}
});

test("going back from one upload leads to the one before, at its step", async (t) => {
	const page = await open(t, "#review");
	await upload(page, fileOf(logOf(WON)));
	await press(page, "Step through the game");
	await press(page, "Next");
	const first = await page.locator("main").ariaSnapshot();
	await press(page, "Open a log", "link");
	await upload(page, fileOf(logOf(["al play Y5", "bo draw 1"], { dealt: [{ player: "al", cards: ["Y5", "Y1", "Y2"] }] })));
	await page.locator(".report").waitFor();
	await page.goBack();
	assert.match(await page.getByLabel("Or paste it").inputValue(), /Y5/);
	await page.goBack();
	await page.getByRole("heading", { name: "Move 2 of 3" }).waitFor();
	assert.equal(await page.locator("main").ariaSnapshot(), first);
});

test("a simulated game of No Mercy is told with its knockouts and stacks, and its long names can be told apart", async (t) => {
	const [page, file] = [await open(t, "#review", { viewport: { width: 1280, height: 800 } }), join(folder, "mercy.json")];
	let [game, review] = /** @type {[SavedGame, Review]} */ ([{}, {}]);
	const count = (/** @type {RegExp} */ kind) => review.highlights?.filter((mark) => kind.test(mark.kind)).length ?? 0;
	for (let seed = 1; count(/KNOCKOUT/) < 3; seed++) {
		execFileSync(BINARY, ["simulate", "--rules=no-mercy", `--seed=${seed}`, `--save=${file}`], { stdio: "ignore" });
		game = { ...JSON.parse(readFileSync(file, "utf8")), budget: { maxNodes: "1" } };
		review = await (
			await page.request.post(new URL("v1/games:review", page.url()).href, { data: { ...game, standardLog: true } })
		).json();
	}
	await upload(page, fileOf(game));
	const loser = review.log.players.find((player) => player !== review.winner) ?? "";
	await page.getByLabel("Player").selectOption(loser);
	await page.getByText(`${loser} was knocked out, and ${review.winner} won.`).first().waitFor();
	const told = await page.evaluate(() => {
		const lines = [];
		while (document.querySelector(".steps h2")?.textContent !== "The end") {
			document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
			lines.push(...[...document.querySelectorAll(".events li")].map((line) => line.textContent));
		}
		return lines;
	});
	for (const [kind, words] of [
		[/KNOCKOUT/, /is knocked out/],
		[/STACK/, /raising the debt to \d/],
		[/ROTATION/, /Every hand moved on/],
	])
		assert.equal(told.filter((line) => words.test(line)).length, count(kind), String(kind));
	assert.ok(!told.some((line, i) => / drew 1 card/.test(line) && line === told[i + 1]), "draws are told one by one");
	assert.deepEqual((await page.locator(".says").allInnerTexts()).toSorted(), ["Out", "Out", "Winner"]);
	assert.equal(await text(page, ".left-with"), `${loser} was knocked out.`);
	assert.equal((await cardsIn(page, ".seat")).split(", ").length, review.finalHands?.[0].cards.length);
	await wantUsable(page);
	for (const size of [{ width: 1280, height: 800 }, PHONE.viewport]) {
		await page.setViewportSize(size);
		await wantLegible(page, ".name");
	}
});
