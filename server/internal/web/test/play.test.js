import assert from "node:assert/strict";
import { test } from "node:test";
import { cardName } from "../static/base/words.js";
import { cardsIn, hang, PHONE, press, start, tap, text, wantInView, wantUsable } from "./browser.js";
import { api, find, goesOn, may, movesOf, playByKeyboard } from "./games.js";

const { url, open } = await start();

test("a game is dealt, hinted, taken back, reloaded, played out by keyboard and played again", async (t) => {
	const page = await open(t, "#play", { locale: "es" });
	await page.evaluate(() => Object.assign(crypto, { getRandomValues: () => [5] }));
	await press(page, /^Official/);
	await page.getByLabel(/^Level/).selectOption("2");
	await page.getByLabel(/^UNO/).selectOption("");
	await wantUsable(page);
	await press(page, "Deal");
	await goesOn(page);
	const first = await page.locator(".table").ariaSnapshot();
	const asked = page.waitForRequest("**/moves:rank");
	await press(page, "Hint");
	/** @type {Ranking} */
	const { moves } = await api(url, "moves:rank", { ...(await asked).postDataJSON(), language: "es" });
	assert.equal(await text(page, ".hint[lang=es]"), moves[0].hint);
	assert.equal(await page.locator(".slot.best").first().getAttribute("data-code"), moves[0].card?.code);
	await press(page, "Draw from the deck");
	await goesOn(page);
	await press(page, "Take back");
	await goesOn(page);
	assert.equal(await page.locator(".table").ariaSnapshot(), first);
	await playByKeyboard(page, async (made) => {
		if (made !== 3) return;
		const before = await page.locator("main").ariaSnapshot();
		await page.reload();
		await page.evaluate(() => Object.assign(crypto, { getRandomValues: () => [6] }));
		await page.getByText("Official rules").waitFor();
		await goesOn(page);
		const withoutNews = (/** @type {string} */ snapshot) => snapshot.replace(/- status:.*?(?=- heading)/s, "");
		assert.equal(withoutNews(await page.locator("main").ariaSnapshot()), withoutNews(before));
		await wantUsable(page);
		await page.locator(".table button").first().focus();
	});
	assert.match(await text(page, ".prompt"), /wins?!\s+\d+ points? for the leg/);
	await page.keyboard.press("Enter");
	await page.getByText("The cards are dealt").waitFor();
	assert.match(page.url(), /seed=6&bots=3&skill=2&style=STYLE_BRISK&rules=[^&]*CHALLENGE[^&]*&reading=[\d.]+$/);
});

test("a match goes on from leg to leg to its end, and shows how the bots read the person", async (t) => {
	const { link, turn } = await find(url, { target: "1000", scores: "10,20,30" }, (turn) => turn.over);
	const page = await open(t, link);
	await goesOn(page);
	const shown = () => page.locator(".scores b").allInnerTexts();
	const scores = [10, 20, 30].map((score, seat) => String(score + (seat === turn.winnerSeat ? (turn.points ?? 0) : 0)));
	assert.deepEqual(await shown(), scores);
	assert.equal(
		await page.locator(".reading .meter").evaluate((meter) => meter.style.getPropertyValue("--share")),
		String(turn.reading),
	);
	await press(page, "Next leg", "link");
	await page.getByText("Leg 2").waitFor();
	assert.deepEqual(await shown(), scores);
	assert.equal(await text(page, ".moves-made li:last-child"), "The turn went to Ada.");
	await page.goto((await find(url, { target: "200", scores: "199,199,199" }, (turn) => turn.matchOver)).link);
	await page.getByRole("heading", { name: /wins? the match/ }).waitFor();
	await page.getByRole("link", { name: "Play again" }).waitFor();
});

/** Rules, the turn, what is asked, the answer, and how it ended.
 * @type {Record<string, [string, Parameters<typeof find>[2], RegExp, RegExp[], RegExp]>} */
const DECISIONS = {
	"a jump-in": [
		"jump-in",
		(turn) => turn.state?.seatToMove,
		/Jump in\?\s+You hold the top card's twin/,
		[/^Play /],
		/You jumped in with/,
	],
	"a jump-in let go": ["jump-in", (turn) => turn.state?.seatToMove, /Jump in\?/, [/^Let it go/], /You did not jump in/],
	"a run": ["multi-play", (turn) => turn.state?.continuing, /Go on with your run\?/, [/^Play /], /You went on with/],
	"the end of a run": ["multi-play", (turn) => turn.state?.continuing, /your run/, [/^End the run/], /You ended the run/],
	"a challenge that fails": [
		"official",
		async (turn, after) =>
			may(turn, "CHALLENGE") &&
			(await after({ action: "ACTION_CHALLENGE" })).tables[0].handSizes[0] > (turn.state?.hand.length ?? 0),
		/Challenge \w+'s \+4\?\s+It is a bluff if \w+ held any (red|yellow|green|blue) card/,
		[/^Challenge/],
		/You challenged the \+4 in vain: it was no bluff\. You had to take 6 cards/,
	],
	"a deflection": [
		"deflection",
		(turn) => turn.state?.pendingDraw && may(turn, "PLAY"),
		/You owe \d cards\s+A (Reverse|Skip) sends/,
		[/^Play /],
		/You deflected the debt of \d/,
	],
	"a stack": [
		"stacking",
		(turn) => turn.state?.pendingDraw === 2 && may(turn, "PLAY"),
		/Stack a draw card/,
		[/^Play /],
		/You stacked .*, raising the debt to 4/,
	],
	"a Roulette": [
		"no-mercy",
		(turn) => turn.state?.colorChoice && turn.state.hand.length < 8,
		/spins the Roulette at you\s+Name a colour/,
		[/^Green/],
		/You named green for the Roulette\. You turned up \d+ card/,
	],
	"a Discard All": [
		"no-mercy",
		({ legalMoves = [], state }) => {
			const first = legalMoves.find((move) => move.card?.code.endsWith("DiscardAll"))?.card;
			return first && state?.hand.filter((card) => card.color === first.color).length === 3;
		},
		/Your turn/,
		[/^Play \w+ Discard All/],
		/You played \w+ Discard All, shedding 2 more/,
	],
	"a swap": [
		"seven-zero",
		(turn) => turn.legalMoves?.some((move) => move.targetSeat),
		/Your turn/,
		[/^Play \w+ 7/, /^Bo \d+ card/],
		/You played \w+ 7, and swapped hands with Bo/,
	],
};

test("each special decision says what it means and how it ended, on one screen of a phone", async (t) => {
	const page = await open(t, "#play", PHONE);
	for (const [name, [rules, wanted, question, answers, outcome]] of Object.entries(DECISIONS))
		await t.test(name, async () => {
			await page.goto((await find(url, { rules }, wanted)).link);
			await page.reload();
			await goesOn(page);
			assert.match(await text(page, ".prompt"), question);
			await wantInView(page, "header", ".table", ".advice button");
			for (const answer of answers) await press(page, answer);
			await goesOn(page);
			assert.match(await text(page, ".news"), outcome);
		});
	await wantUsable(page);
});

test("a game of No Mercy is chosen, played by touch to its end and reviewed", async (t) => {
	const page = await open(t, "#play", { ...PHONE, colorScheme: "dark" });
	await page.evaluate(() => Object.assign(crypto, { getRandomValues: () => [2] }));
	await press(page, /^No Mercy/);
	await page.getByLabel(/^Bots/).selectOption("1");
	await page.getByLabel(/^UNO/).selectOption("");
	await press(page, "Deal");
	await page.getByText("No Mercy rules").waitFor();
	await press(page, "Cards");
	assert.equal(await page.locator(".guide li").count(), 7);
	await press(page, "Close");
	// Whoever draws by choice is soon out, or has an opponent who is.
	while (await goesOn(page)) {
		await wantInView(page, "header", ".table", ".advice button");
		await tap(page.locator(".table :is(button.deck, .answer), .hand button").first());
		for (const option of [".colors button", ".ways button"])
			if (await page.locator(option).count()) await page.locator(option).first().press("Enter");
	}
	await page.getByRole("heading", { name: /wins?!/ }).waitFor();
	await page
		.locator(".news")
		.getByText(/knocked out/)
		.waitFor();
	await wantUsable(page);
	await press(page, "Review", "link");
	await page.locator(".dial").waitFor();
	await page.keyboard.press("End");
	await page
		.locator(".events")
		.getByText(/knocked out/)
		.waitFor();
	await wantUsable(page);
});

test("a hand of over twenty cards under a debt fits a phone, and who is knocked out can skip to the end", async (t) => {
	/** Nobody sits through so many moves at the slow pace before a test's time is out. @type {Parameters<typeof find>[2]} */
	const doomed = async ({ state }, after) =>
		state &&
		state.hand.length > 20 &&
		(state.pendingDraw ?? 0) >= 4 &&
		(await after({ action: "ACTION_DRAW" })).tables.length > 80;
	const page = await open(t, (await find(url, { rules: "no-mercy", bots: "3" }, doomed)).link, PHONE);
	await goesOn(page);
	assert.match(await text(page, ".chip.near"), /^2\d held, out at 25$/);
	await wantInView(page, "header", ".table", ".advice button");
	await wantUsable(page);
	await page.getByLabel("Pace").selectOption("Slow");
	await press(page, /^Take \d+ from the deck/);
	await page.getByRole("heading", { name: "You are out" }).waitFor();
	assert.match(await text(page, ".moves-made"), /You are knocked out\.\s+You had to take/);
	await page.getByRole("link", { name: "Play again" }).waitFor();
	await page.getByRole("button", { name: "Skip to the end" }).hover();
	await page.mouse.down();
	await page.waitForFunction(
		(news) => document.querySelector(".news")?.textContent !== news,
		await page.locator(".news").textContent(),
	);
	await page.mouse.up(); // after a bot has moved
	await page.getByRole("heading", { name: /wins!/ }).waitFor();
});

test("a bot that challenges the person's bluff is seen to catch it", async (t) => {
	const bluffs = (/** @type {Turn} */ turn) => turn.state?.hand.some((card) => card.color === turn.state?.activeColor);
	const four = (/** @type {Turn} */ turn) => turn.legalMoves?.some((move) => move.card?.code === "Wild-Draw4");
	const { link, turn } = await find(url, { rules: "official" }, (turn) => bluffs(turn) && four(turn));
	const page = await open(t, `${link}${turn.moves ? "," : "&moves="}Wild-Draw4.red,challenge`);
	await goesOn(page);
	assert.match(await text(page, ".moves-made"), /You had to take 4 cards\.\s+\w+ challenged the \+4, and caught you bluffing/);
});

test("a Roulette shows the cards that it turned up, and the end of a leg the hands that are left", async (t) => {
	const spun = (/** @type {Turn} */ { log, highlights = [] }) =>
		highlights.map(({ kind, entry = 0 }) => /ROULETTE/.test(kind) && log.entries?.[entry]).findLast(Boolean);
	const { link, turn } = await find(url, { rules: "no-mercy" }, (turn) => Object(spun(turn)).player === "Ada");
	const page = await open(t, link);
	await goesOn(page);
	const turnedUp = ".moves-made li:has-text('Ada turned up')>>nth=0>>";
	assert.equal(await cardsIn(page, turnedUp), Object(spun(turn)).cards.map(cardName).join(", "));
	const end = await find(url, {}, (turn) => turn.over && turn.winnerSeat === 1);
	await page.goto(end.link);
	await press(page, /^Bo, \d+ cards?\. Bo's cards/);
	const left = end.turn.finalHands?.find(({ player }) => player === "Bo")?.cards ?? [];
	assert.equal(left.length, end.turn.tables.at(-1)?.handSizes[2]);
	for (const part of [".seat-2", "dialog"])
		assert.deepEqual((await cardsIn(page, part)).split(", ").toSorted(), left.map(cardName).toSorted());
});

test("who ends a run while holding the twin is asked no more about it", async (t) => {
	const page = await open(t, (await find(url, { rules: "identical-play,jump-in" }, (turn) => turn.state?.continuing)).link);
	await goesOn(page);
	const made = (await movesOf(page)).length;
	await press(page, "End the run");
	await goesOn(page);
	assert.ok((await movesOf(page)).length > made + 2);
	assert.doesNotMatch(await text(page, ".moves-made"), /You did not jump in/);
});

test("a bad setting is brought into view on a phone", async (t) => {
	const page = await open(t, "#play", { ...PHONE, expected: /400/ });
	await page.getByText("Every rule").tap();
	await page.getByLabel("Challenge a stacked +4").check();
	await press(page, "Deal");
	await page.locator('[data-field="rules.challenge_stacked"] #mistake').waitFor();
	await wantInView(page, "#mistake");
});

test("a leg in which every hand is full ends", async (t) => {
	const { turn, fields } = await find(url, { rules: '{"handLimit":7}', bots: "1" }, (turn) => turn.blocked);
	const moves = fields.moves.split(",").slice(0, -2).join();
	const page = await open(t, `#play?${new URLSearchParams({ v: "1", ...fields, moves })}`);
	await page.getByText("The leg is blocked").waitFor();
	assert.equal((await movesOf(page)).length, turn.moves?.length);
});

test("a move that hangs shows, and can be sent again", async (t) => {
	const page = await open(t, "#play?v=1&seed=5&bots=1");
	await goesOn(page);
	await hang(page, "games:play");
	await press(page, "Draw from the deck");
	await page.getByText("The server is slow to answer").waitFor();
	await press(page, "Try again");
	await goesOn(page);
	assert.equal((await movesOf(page))[0], "draw");
});

test("nine bots move one at a time, and their cards fly unless motion is turned down", async (t) => {
	const page = await open(t, "#play?v=1&seed=5&bots=9&skill=1", { ...PHONE, colorScheme: "dark" });
	await page.getByLabel("Pace").selectOption("Fast");
	await page.evaluate(() => {
		const animate = Element.prototype.animate;
		Element.prototype.animate = function (...args) {
			document.body.dataset.flown = "yes";
			return animate.apply(this, args);
		};
	});
	for (const reducedMotion of /** @type {const} */ (["reduce", "no-preference"])) {
		await page.emulateMedia({ reducedMotion });
		await page.locator("button.slot").first().press("Enter");
		await page.getByRole("heading", { name: "is to move" }).waitFor();
		assert.equal(await page.locator(".table button:enabled").count(), 0);
		assert.equal(await page.locator("body[data-flown]").count(), reducedMotion === "reduce" ? 0 : 1);
		await press(page, "Take back");
		await goesOn(page);
	}
	await wantUsable(page);
});
