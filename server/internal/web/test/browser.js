// A real server and a real browser. CHROMIUM names it if it is not on PATH.

import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { onPath, serve } from "./server.js";

/** @typedef {import("playwright-core").Page} Page */

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Starts a server and a browser for the tests of one file. */
export async function start() {
	const { url, stop } = await serve("play", "--addr", "127.0.0.1:0");
	after(stop);
	const browser = await chromium.launch({
		executablePath: process.env.CHROMIUM ?? onPath("chromium"),
		args: ["gpu", "quic", "background-networking", "component-update", "sync"].map((part) => `--disable-${part}`),
	});
	after(() => browser.close());

	/** Opens a page, whose bots move at once, and fails the test if its console shows an error that is not expected.
	 * @param {import("node:test").TestContext} t @param {string} link
	 * @param {import("playwright-core").BrowserContextOptions & {expected?: RegExp}} options */
	async function open(t, link, { expected, ...options } = {}) {
		const context = await browser.newContext({
			viewport: { width: 1200, height: 760 },
			reducedMotion: "reduce",
			permissions: ["clipboard-read", "clipboard-write"],
			...options,
		});
		const page = await context.newPage();
		/** @type {string[]} */
		const errors = [];
		page.on("console", (message) => message.type() === "error" && !expected?.test(message.text()) && errors.push(message.text()));
		page.on("pageerror", (error) => errors.push(String(error)));
		t.after(async () => {
			await context.close();
			assert.deepEqual(errors, []);
		});
		page.setDefaultTimeout(20_000);
		await page.addInitScript(() => localStorage.getItem("pace") ?? localStorage.setItem("pace", "0"));
		await page.goto(new URL(link, url).href);
		return page;
	}
	return { url, open };
}

/** Clicks a button, or on a phone touches it. @param {Page} page @param {string | RegExp} name @param {"button" | "link"} role */
export function press(page, name, role = "button") {
	const control = page.getByRole(role, { name, exact: true }).first();
	return page.viewportSize()?.width === PHONE.viewport.width ? control.tap() : control.click();
}

/** The names of the cards in some part of the page. @param {Page} page @param {string} part */
export const cardsIn = (page, part) =>
	page.locator(`${part} .card[role=img]`).evaluateAll((cards) => cards.map((card) => card.ariaLabel).join(", "));

/** Wants all of each part on the screen as it is. @param {Page} page @param {string[]} parts */
export async function wantInView(page, ...parts) {
	for (const part of parts) {
		const box = await page.locator(part).first().boundingBox();
		const height = page.viewportSize()?.height ?? 0;
		assert.ok(box && box.y >= 0 && box.y + box.height <= height, `${part} is out of view, at ${JSON.stringify(box)}`);
	}
}

/** Lets the next call of a method hang. @param {Page} page @param {string} method */
export const hang = (page, method) => page.route(`**/v1/${method}`, () => {}, { times: 1 });

/** Wants no serious axe finding, and nothing wider than the window. @param {Page} page */
export async function wantUsable(page) {
	await page.evaluate(axe.source);
	/** @type {axe.AxeResults} */
	const { violations } = await page.evaluate("axe.run({preload: false, resultTypes: ['violations']})");
	assert.deepEqual(
		violations.filter((v) => v.impact === "serious" || v.impact === "critical").map((v) => `${v.id}: ${v.nodes[0].html}`),
		[],
	);
	const width = await page.evaluate(() => document.documentElement.scrollWidth);
	assert.ok(width <= (page.viewportSize()?.width ?? 0), "the page scrolls sideways");
}
