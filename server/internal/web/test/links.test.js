// Links are users' data: whatever a release wrote opens the same in every later one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cardsIn, start } from "./browser.js";
import { goesOn } from "./games.js";
import { ranked } from "./positions.js";

const { url, open } = await start();

test("the links that the page of 93da724 wrote show the tables that it showed", async (t) => {
	const page = await open(t, "#review");
	for (const { link, cards, table } of JSON.parse(readFileSync(new URL("links-93da724.json", import.meta.url), "utf8"))) {
		const screen = /^#(\w+)/.exec(link)?.[1];
		await page.goto(url + link);
		await page.locator(`.${screen} :is(.hint, .steps small, .advice button:first-child:enabled)`).first().waitFor();
		assert.equal(await cardsIn(page, ":is(.top, .hand)"), cards, link);
		assert.equal((await page.locator(".count, .chip.color, .direction, .debt.open").allTextContents()).join(), table, link);
	}
});

test("a position's link of the first release opens as it was saved", async (t) => {
	const more = "%7B%22knownCards%22%3A%5B%7B%22seat%22%3A1,%22card%22%3A%7B%22code%22%3A%22B8%22%7D%7D%5D%7D";
	const table = "top=Wild-Draw4&color=COLOR_YELLOW&opponents=4,+8&direction=DIRECTION_COUNTERCLOCKWISE";
	const page = await open(
		t,
		`#position?v=1&hand=R4,+R-Draw2,+Wild+Wild&${table}&rules=%7B%22sevenZero%22%3Atrue%7D&more=${more}`,
	);
	await ranked(page);
	assert.equal(await cardsIn(page, ".table"), "Wild +4, red 4, red +2, Wild, Wild");
	assert.equal((await page.locator(".count, .chip.color, .direction").allInnerTexts()).join(), "4,8,Yellow,Counterclockwise");
	assert.match(
		await page.locator("pre").innerText(),
		/"knownCards":\[{"seat":1,"card":{"code":"B8"}}\].*"rules":{"sevenZero":true}/,
	);
});

test("a game's link of the first release opens as it was saved, and one of a later version is refused", async (t) => {
	const rules =
		"%7B%22stacking%22%3A%22STACKING_ANY%22,%22wildDrawFour%22%3A%22WILD_DRAW_FOUR_CHALLENGE%22,%22sevenZero%22%3Atrue,%22jumpIn%22%3Atrue%7D";
	const moves =
		"Y2,Y2,Y7..1,Y-Skip,Y1,draw,Y-Reverse,Y-Reverse,draw,R-Reverse,R3,R1,R-Skip,Wild-Draw4.yellow,challenge,draw,pass";
	const page = await open(t, `#play?v=1&seed=3&bots=2&skill=4&style=STYLE_NATURAL&rules=${rules}&moves=${moves}`);
	await goesOn(page);
	assert.equal(await cardsIn(page, ".table"), "Wild +4, red 4, red +2, green 1, blue 3");
	assert.deepEqual(await page.locator(".count").allInnerTexts(), ["4", "8"]);
	assert.deepEqual(await page.locator(".chip").allInnerTexts(), ["Yellow", "Counterclockwise"]);
	await page.goto(`${url}#play?v=2&seed=5`);
	await page.getByText("This link has version 2").waitFor();
});
