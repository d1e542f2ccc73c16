import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { EFFECTS, SWITCHES, VALUES } from "../static/rules/help.js";
import { cardsIn, PHONE, press, start, wantInView, wantUsable } from "./browser.js";
import { api } from "./games.js";
import { input, moves, ranked } from "./positions.js";
import { serve } from "./server.js";

const { url, open } = await start();
const folder = mkdtempSync(join(tmpdir(), "page"));
after(() => rmSync(folder, { recursive: true }));

test("a position is set up by touch at the table, and fits a phone with its advice", async (t) => {
	const page = await open(t, "#position?v=1&hand=R7,G5&top=R5&opponents=7", { ...PHONE, colorScheme: "dark" });
	await ranked(page);
	await press(page, /^green 5, \d+%: change/);
	await press(page, "Remove this card");
	await press(page, "Add cards");
	for (const card of ["blue 2", "yellow Skip", "yellow Skip"]) await press(page, card);
	await wantUsable(page);
	await press(page, "Done");
	await press(page, /^Top card/);
	await press(page, "Wild +4");
	await press(page, /^Yellow/);
	await press(page, "Add a seat");
	await press(page, /^Seat 2/);
	await press(page, "One fewer");
	await press(page, "Done");
	await press(page, "Clockwise");
	await ranked(page);
	assert.equal(
		decodeURIComponent(new URL(page.url()).hash),
		"#position?v=1&hand=R7,+B2,+Y-Skip,+Y-Skip&top=Wild-Draw4&opponents=7,+6&color=COLOR_YELLOW&direction=DIRECTION_COUNTERCLOCKWISE",
	);
	assert.deepEqual(await moves(page), ["Draw", "Yellow Skip"]);
	assert.equal(await cardsIn(page, ".slot:has(.badge)"), "yellow Skip, yellow Skip");
	await press(page, "Add a seat");
	await press(page, "No debt");
	for (let i = 0; i < 4; i++) await press(page, "One more");
	await press(page, "Done");
	await ranked(page);
	assert.deepEqual(await moves(page), ["Take 4"]);
	await wantInView(page, "header", ".table", ".hint", ".ranking li");
	await wantUsable(page);
});

test("a typed hand is cut into the same cards in a fresh browser, and only a mistyped one is marked", async (t) => {
	const page = await open(t, "", { expected: /400/ });
	await input(page, "Hand").fill("R+2 B6 B7 Wild +4");
	await page.locator('.hand [aria-label="Wild +4"]').waitFor();
	await ranked(page);
	const fresh = await open(t, page.url());
	await ranked(fresh);
	for (const each of [page, fresh]) assert.equal(await cardsIn(each, ".hand"), "red +2, blue 6, blue 7, Wild +4");
	await input(page, "Hand").fill("red seven P'7 B2");
	await page.locator('[data-field="state.hand"] #mistake').waitFor();
	assert.equal(await cardsIn(page, ".slot.faulty"), `"P'7", which is no card`);
	assert.equal(await cardsIn(page, ".slot:not(.faulty)"), "red 7, blue 2");
});

test("the hand graph agrees with the ranking on a debt, warns, and says when it is inexact", async (t) => {
	const page = await open(t, "#position?v=1&hand=R7,R8,G2&top=R-Draw2&debt=4&opponents=3&evaluator=dijkstra&rules=seven-zero");
	await ranked(page);
	const cost = (await page.locator(".ranking .value").innerText()).replace("costs ", "");
	const graph = await page.locator(".graph-panel").innerText();
	for (const part of ["first take 4 cards", `the shortest path. It costs ${cost},`, "The rule “Seven-zero”: the graph follows"])
		assert.ok(graph.includes(part), `"${graph}" lacks "${part}"`);
	await page.route("**/v1/hand:analyze", (route) =>
		route.continue({ postData: { ...route.request().postDataJSON(), maxNodes: 1 } }),
	);
	await input(page, "Hand").fill("R1 R2 G2 G3 B3 B4 Y4 Y5 R5 G9 B8 Y6 Wild");
	await page.getByText("which may not be the shortest").waitFor();
});

test("a rule's bad value is marked at that rule", async (t) => {
	const page = await open(t, "", { expected: /400/ });
	await page.getByText("Every rule").click();
	for (const [path, value] of [
		["rules.hand_limit", "many"],
		["rules.knockout_at", "3"],
		["rules.deck.wild_draw_fours", "-1"],
	]) {
		const place = page.locator(`[data-field="${path}"]`);
		await place.locator("input").fill(value);
		await place.locator("#mistake").waitFor();
		await place.locator("input").fill("");
	}
	await ranked(page);
	await wantUsable(page);
});

test("every rule has its help in players' words", async () => {
	/** @type {Setup} */
	const { definitions } = await (await fetch(`${url}openapi.json`)).json();
	const switches = Object.assign({}, ...Object.values(SWITCHES));
	const { deck: _, preset: __, off: ___, ...fields } = definitions.v1Rules.properties ?? {};
	assert.deepEqual(Object.keys(switches).toSorted(), Object.keys(fields).toSorted());
	/** @type {Setup} */
	const { kinds } = await (await fetch(`${url}page/setup.json`)).json();
	assert.deepEqual(
		kinds.flatMap(({ field }) => field || []).toSorted(),
		Object.keys(definitions.v1Deck.properties ?? {}).toSorted(),
	);
	for (const { card, classic, penalty } of kinds) assert.ok(classic || penalty || EFFECTS[card.rank ?? ""], card.code);
	for (const { $ref } of Object.values(fields))
		for (const value of definitions[$ref?.split("/").pop() ?? ""]?.enum?.slice(1) ?? []) assert.ok(VALUES[value], value);
});

test("a position of No Mercy has its own cards, and its Roulette is ranked", async (t) => {
	const page = await open(t, "#position?v=1&hand=R%2B4 green skip everyone&top=R5&opponents=7,7&rules=no-mercy", {
		expected: /400/,
	});
	await ranked(page);
	assert.equal(await cardsIn(page, ".hand"), "red +4, green Skip Everyone");
	await press(page, /^Top card/);
	await press(page, "Wild Roulette");
	await page.locator(".ranking").getByText("Name red", { exact: true }).waitFor();
	assert.deepEqual(await moves(page), ["Name blue", "Name green", "Name red", "Name yellow"]);
});

test("a link that is written by hand shows in the form", async (t) => {
	const rules = encodeURIComponent('{"wild_draw_four": "challenge"}');
	const fields = "color=g&direction=counterclockwise&evaluator=Minimax&style=natural&opposition=casual";
	const page = await open(t, `#position?v=1&hand=5g;red 1&top=wild&opponents=3 4&${fields}&rules=${rules}`);
	await ranked(page);
	const shown = await page.locator("select").evaluateAll((all) => all.map((one) => /** @type {HTMLSelectElement} */ (one).value));
	const wanted = [
		"COLOR_GREEN",
		"DIRECTION_COUNTERCLOCKWISE",
		"EVALUATOR_MINIMAX",
		"STYLE_NATURAL",
		"OPPOSITION_CASUAL",
		"official",
	];
	for (const value of wanted) assert.ok(shown.includes(value), `${shown} lack ${value}`);
	assert.deepEqual(await moves(page), ["Draw", "Green 5"]);
});

test("the copied curl, grpcurl and Go rank by each evaluator that is chosen", async (t) => {
	const page = await open(t, "#position?v=1&hand=R7,G5,B2&top=R5&opponents=7");
	for (const [evaluator, rankings] of Object.entries({ EVALUATOR_DIJKSTRA: 1, all: 3 })) {
		await input(page, "Evaluator").selectOption(evaluator);
		await ranked(page);
		const shown = await page.locator(".ranking b").allTextContents();
		assert.equal(shown.length, 3 * rankings);
		const codes = shown.map((name) => ({ "Red 7": "R7", "Green 5": "G5" })[name] ?? "draw");
		/** @param {string} as */
		const copied = async (as) => {
			await press(page, `Copy as ${as}`);
			return page.evaluate(() => navigator.clipboard.readText());
		};
		for (const tool of ["curl", "grpcurl"]) {
			const reply = JSON.parse(execSync(await copied(tool), { encoding: "utf8" }));
			/** @type {{response: Ranking}[]} */
			const results = reply.results ?? [{ response: reply }];
			assert.deepEqual(
				results.flatMap(({ response }) => response.moves.map((move) => move.card?.code ?? "draw")),
				codes,
				tool,
			);
		}
		if (rankings === 1) continue; // the program is the same for any number, and slow to build
		writeFileSync(join(folder, "main.go"), await copied("Go"));
		assert.deepEqual(execSync(`go run '${join(folder, "main.go")}'`, { encoding: "utf8" }).match(/^\S+/gm), codes);
	}
});

test("a bar is as long as its chance, its row opens, and each evaluator's number is explained", async (t) => {
	const page = await open(t, "#position?v=1&hand=R7,G5,B2,B9&top=R5&opponents=2,2,2&evaluator=all", { locale: "de-AT" });
	await ranked(page);
	const state = { hand: ["R7", "G5", "B2", "B9"], topCard: "R5", opponentHandSizes: [2, 2, 2] };
	/** @type {Ranking} */
	const ranking = await api(url, "moves:rank", { state, explain: true, language: "de" });
	const { winProbability = 0, comparison = "", hint } = ranking.moves[0];
	const best = page.locator(".ranking li").first();
	const [track, bar] = await Promise.all([".bar", ".bar rect"].map((part) => best.locator(part).boundingBox()));
	assert.ok(bar && track && Math.abs(bar.width / track.width - winProbability) < 0.01, `${bar?.width} of ${track?.width}`);
	assert.equal(await page.locator(".hint[lang=de-AT]").innerText(), hint);
	await best.locator(".icon").click();
	await best.getByText(comparison).waitFor();
	for (const legend of ["The chance to win", "Lower is better", "It is no chance to win"]) await page.getByText(legend).waitFor();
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
	await ranked(page);
	guarded.stop();
	await input(page, "Top card").fill("G5");
	await page.getByText("cannot be reached").waitFor();
});
