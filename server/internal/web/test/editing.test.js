// Positions as a new user edits them, mistakes included.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cardsIn, hang, press, start, tap, text } from "./browser.js";
import { find, goesOn } from "./games.js";
import { input, moves, ranked, refusal } from "./positions.js";

const { url, open } = await start();

const PLAIN = "#position?v=1&hand=R7,G5&top=R5&opponents=7";

test("the picker offers only the cards of the deck", async (t) => {
	const page = await open(t, "");
	for (const [rules, cards, has, lacks] of /** @type {const} */ ([
		["classic", 54, "Wild +4", "blue +4"],
		["no-mercy", 68, "blue +4", "Wild +4"],
	])) {
		await input(page, "Rules").selectOption(rules);
		await ranked(page); // also for a game whose deck lacks a card of the first opening
		await press(page, "Add cards");
		const offered = (await cardsIn(page, ".picker")).split(", ");
		assert.deepEqual([offered.length, offered.includes(has), offered.includes(lacks)], [cards, true, false]);
		await press(page, "Done");
	}
});

test("a hand that is typed while calls fail or hang outlasts a tap on the table", async (t) => {
	const page = await open(t, PLAIN, { expected: /net::ERR/ });
	await ranked(page);
	await page.route("**/read.json*", (route) => route.abort());
	await input(page, "Hand").fill("Y1, Y2");
	await page.getByText("cannot be reached").waitFor();
	await page.route("**/read.json*", () => {});
	await tap(page.locator(".slot-0"));
	assert.equal(await page.locator("dialog").count(), 0, "a card of the old hand can be changed");
	await press(page, "Add cards");
	await press(page, "blue 3");
	assert.equal(await input(page, "Hand").inputValue(), "Y1, Y2, B3");
	await page.unrouteAll();
	await press(page, "blue 4");
	await press(page, "Done");
	await ranked(page);
	assert.equal(await cardsIn(page, ".hand"), "yellow 1, yellow 2, blue 3, blue 4");
});

test("a link with a bare + says how it was read, and one that the page wrote does not", async (t) => {
	const page = await open(t, "#position?v=1&hand=R+2,green+7,Wild+4&top=R5&opponents=7");
	await ranked(page);
	assert.match(await text(page, ".results .warning"), /“R\+2” was read as “R 2”/);
	await press(page, "I meant red +2");
	await ranked(page);
	assert.equal(await cardsIn(page, ".hand"), "red +2, green 7, Wild +4");
	await input(page, "Hand").fill("R 2");
	await ranked(page);
	await page.reload();
	await ranked(page);
	assert.deepEqual([await cardsIn(page, ".hand"), await page.locator(".results .warning").count()], ["red 2", 0]);
});

test("a +4 that can be challenged asks for the colour under it", async (t) => {
	const page = await open(t, "#position?v=1&hand=R7,G5&top=Wild-Draw4&color=blue&debt=4&opponents=7");
	await ranked(page);
	assert.equal(await page.getByText("Which colour lay under it?").count(), 0);
	await input(page, "Rules").selectOption("official");
	await page.getByText("You may also challenge the +4. Which colour lay under it?").waitFor();
	await press(page, "Green");
	await ranked(page);
	assert.deepEqual(await moves(page), ["Challenge", "Take 4"]);
});

test("a top card that is typed is as one that is tapped", async (t) => {
	const page = await open(t, "#position?v=1&hand=R7,G5&top=Wild-Draw6&color=blue&opponents=7&rules=no-mercy", {
		expected: /400/,
	});
	for (const [top, ranking] of /** @type {const} */ ([
		["R5", ["Draw", "Green 5", "Red 7, swapping with seat 1"]],
		["roulette", ["Name blue", "Name green", "Name red", "Name yellow"]],
		["G1", ["Draw", "Green 5"]],
	])) {
		await input(page, "Top card").fill(top);
		await ranked(page);
		assert.deepEqual(await moves(page), ranking);
	}
	await input(page, "Top card").fill("wild +10");
	await press(page, "Name the colour");
	await press(page, /^Green/);
	await ranked(page);
	assert.deepEqual(await moves(page), ["Draw", "Green 5"]);
});

test("a card that another deck lacks, or a game's past that no longer fits, comes with its cure", async (t) => {
	const page = await open(t, "#position?v=1&hand=R7,Wild&top=R5&opponents=7", { expected: /400/ });
	await input(page, "Rules").selectOption("no-mercy");
	assert.equal(await refusal(page), "The 2nd card of the hand is Wild, which the deck of these rules does not have.");
	await press(page, "Take it out");
	await ranked(page);
	await page.goto(
		(await find(url, { bots: "3", target: "500" }, (turn) => turn.legalMoves && (turn.moves?.length ?? 0) > 8)).link,
	);
	await goesOn(page);
	await press(page, "Analyse", "link");
	await ranked(page);
	assert.match(await page.locator(".ranking .value").first().innerText(), /% match.*% leg/s);
	await input(page, "Opponents' cards").fill("5");
	await refusal(page);
	assert.equal(await page.getByRole("button", { name: "Try again" }).count(), 0);
	await tap(page.locator(".failure").getByRole("button", { name: "Forget the rest of the game" }));
	await ranked(page);
});

test("a ranking that hangs shows, and can be asked for again", async (t) => {
	const page = await open(t, PLAIN);
	await ranked(page);
	await hang(page, "moves:batchRank");
	await input(page, "Top card").fill("G1");
	await page.getByText("The server is slow to answer").waitFor();
	assert.equal(await page.locator(".results:not([inert]), .badge").count(), 0);
	await press(page, "Try again");
	await ranked(page);
	assert.deepEqual(await moves(page), ["Draw", "Green 5"]);
});

/** What is added to a plain link, and what the page then says. */
const MESSAGES = {
	"top=": "The top card is missing.",
	"hand=": "The hand needs at least one card.",
	"hand=R7,Q'7": `The 2nd card of the hand is "Q'7", which is no card.`,
	"top=Wild": "The colour is missing: say which one was named for the wild on top.",
	"opponents=x": 'The list of opponents has "x", which is no number of cards.',
	"opponents=30&rules=no-mercy": "The 1st opponent has 30 cards, and is knocked out under these rules.",
	"top=R-Draw2&color=blue": "The colour: blue contradicts the top card red +2.",
	'rules={"deflectNeedsMatch":true}':
		"The rule “Only if it matches” needs the rule “Reverse sends a debt back” or the rule “Skip sends a debt on”.",
	'rules={"handLimit":"many"}': 'The rule “Largest hand” must be a whole number, 0 or more, not "many".',
	'rules={"deck":{"wilds":99}}': "The number of Wild cards is not between 0 and 64 copies.",
	"top=Wild&choice=opening": "This position has no graph. Naming a colour comes first.",
};

/** For these it is enough that no word of the API shows. */
const OTHERS = [
	...["challengeStacked", "knockoutSetsAside", "lastZeroRotates", "optionalSwap"].map((rule) => `rules={"${rule}":true}`),
	'rules={"handLimit":10,"knockoutAt":20}',
	...["continuing", "swapChoice", "mustDraw"].map((field) => `more={"${field}":true}`),
	'more={"seatToMove":1}',
	"debt=2",
	"drawn=B9",
	"choice=roulette",
	"top=Wild-Roulette&choice=after_play&rules=no-mercy",
	"top=R-Draw2&debt=2&drawn=R7",
	"hand=R7,B%2B4",
	"hand=R7,R7,R7",
	'ask={"match":{"target":9}}',
	"style=wild",
	"hand=Pink-1",
	"deck=Pink-1",
	'rules={"hiddenBacks":true}',
	...["hand=R0", "hand=R7,Pink-1", "hand=R7/G5", "backs=R1", "opponents=1&backs=Pink-1,Pink-2", "deck=R1"].map(
		(fields) => `${fields}&rules=flip`,
	),
	...["zero-rotates", "no-mercy"].map((preset) => `rules=flip,${preset}`),
];

test("each refusal and warning has a subject, and a player's words", async (t) => {
	const page = await open(t, "", { expected: /400/ });
	for (const [fields, want] of [...Object.entries(MESSAGES), ...OTHERS.map((fields) => [fields])]) {
		await page.evaluate(async (hash) => {
			location.hash = hash;
			await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
		}, `${PLAIN}&${fields}`);
		const said = await page.locator(".failure p, .results .warning, .graph-panel p:has-text('no graph')").first().innerText();
		if (want) assert.equal(said, want);
		assert.match(said, /^[A-Z].*\.$/, fields);
		assert.doesNotMatch(said, /\w_\w|[a-z]\.[a-z]|\[\d|\b[RYGB]-?\d|Wild-|RankMoves|2\^/, fields);
	}
});
