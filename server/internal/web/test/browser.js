// A real server and a real browser. CHROMIUM names it if it is not on PATH.

import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { DOUBLE_TAP } from "../static/base/taps.js";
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
		page.setDefaultTimeout(60_000);
		await page.addInitScript(() => {
			if (!localStorage.getItem("pace")) localStorage.setItem("pace", "0");
			addEventListener("click", (lastClick) => lastClick.detail && Object.assign(window, { lastClick }), { capture: true });
		});
		await page.goto(new URL(link, url).href);
		return page;
	}
	return { url, open };
}

/** Clicks a part, or on a phone touches it. It waits until that can no longer be half of a double tap.
 * @param {import("playwright-core").Locator} part */
export async function tap(part) {
	const touches = await part.evaluate(async (element, { time, distance }) => {
		element.scrollIntoView({ block: "nearest" });
		const { x, y, width, height } = element.getBoundingClientRect();
		/** @type {MouseEvent | undefined} */
		const last = Reflect.get(window, "lastClick");
		const near = last && Math.hypot(last.x - x - width / 2, last.y - y - height / 2) < 2 * distance;
		while (near && performance.now() < last.timeStamp + time) await new Promise((resolve) => setTimeout(resolve, 20));
		return navigator.maxTouchPoints > 0;
	}, DOUBLE_TAP);
	await (touches ? part.tap() : part.click());
}

/** @param {Page} page @param {string | RegExp} name @param {"button" | "link"} role */
export const press = (page, name, role = "button") => tap(page.getByRole(role, { name, exact: true, disabled: false }).first());

/** Taps twice on one spot, 150 ms apart by the events' own clock, but lets the first have its effect.
 * @param {Page} page @param {string} part @param {() => Promise<unknown>} effect @param {string} then is where the second lands */
export async function doubleTap(page, part, effect, then) {
	const input = await page.context().newCDPSession(page);
	await page.locator(part).first().scrollIntoViewIfNeeded();
	const box = await page.locator(part).first().boundingBox();
	assert.ok(box);
	const [point, start] = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }, Date.now() / 1000];
	/** @param {number} timestamp */
	const touch = async (timestamp) => {
		const before = await page.evaluate("window.lastClick?.timeStamp");
		await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
		await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
		await page.waitForFunction((before) => Reflect.get(window, "lastClick")?.timeStamp !== before, before);
	};
	await touch(start);
	await effect();
	// Whatever the layout, the worst case is a control right under the finger.
	await page
		.locator(then)
		.first()
		.evaluate((control, { x, y }) => {
			const { left, top, width, height } = control.getBoundingClientRect();
			control.closest("dialog")?.style.setProperty("overflow", "visible");
			const translate = `${x - left - width / 2}px ${y - top - height / 2}px`;
			Object.assign(control.style, { position: "relative", zIndex: 9, translate });
		}, point);
	await touch(start + 0.15);
}

/** @param {Page} page @param {string} part */
export const text = (page, part) => page.locator(part).innerText();

/** The names of the cards in some part of the page. @param {Page} page @param {string} part */
export const cardsIn = (page, part) =>
	page.locator(`${part} .card[role=img]`).evaluateAll((cards) => cards.map((card) => card.ariaLabel).join(", "));

/** Wants all of each part on the screen as it is. @param {Page} page @param {string[]} parts */
export async function wantInView(page, ...parts) {
	for (const part of parts) {
		const box = await page.locator(part).first().boundingBox();
		const height = page.viewportSize()?.height ?? 0;
		assert.ok(box && box.y > -1 && box.y + box.height < height + 1, `${part} is out of view, at ${JSON.stringify(box)}`);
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

/** Wants no text of some parts cut off, broken within a word, or over that of another. @param {Page} page @param {string} parts */
export async function wantLegible(page, parts) {
	const faults = await page.locator(parts).evaluateAll((all) =>
		all.flatMap((part, i) => {
			const a = part.getBoundingClientRect();
			const overlaps = all.slice(i + 1).some((other) => {
				const b = other.getBoundingClientRect();
				return a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
			});
			const text = document.createRange();
			text.selectNodeContents(part);
			const broken = [...text.getClientRects()].some((line, _, [first]) => line.top > first.top + first.height / 2);
			const cut = a.left < 0 || a.right > innerWidth || [part, ...part.children].some((e) => e.scrollWidth > e.clientWidth + 1);
			return overlaps || broken || cut ? `${part.textContent}: ${JSON.stringify({ overlaps, broken, cut })}` : [];
		}),
	);
	assert.deepEqual(faults, []);
	assert.ok(await page.locator(parts).count(), `there is no ${parts}`);
}
