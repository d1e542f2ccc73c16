// Every browser on an iPhone is WebKit. Playwright drives only its own build, so this pass speaks WebDriver to Debian's.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "./server.js";

/** Tries until it gets a value that is true. @template T @param {string} what @param {() => Promise<T>} attempt */
async function until(what, attempt) {
	let last;
	for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
		last = await attempt().catch((error) => error);
		if (last && !(last instanceof Error)) return /** @type {T} */ (last);
	}
	throw new Error(`${what}: ${last}`);
}

async function freePort() {
	const server = createServer().listen(0, "127.0.0.1");
	await once(server, "listening");
	const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
	await once(server.close(), "close");
	return port;
}

/** Starts a browser on a display of its own, and returns the way to command it. @param {import("node:test").TestContext} t */
async function webKit(t) {
	const port = await freePort();
	const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
		detached: true,
		stdio: "ignore",
	});
	await once(driver, "spawn");
	t.after(() => process.kill(-Number(driver.pid)));
	/** @param {string} path @param {object} [body] */
	async function send(path, body) {
		const response = await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
		const { value } = await response.json();
		if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
		return value;
	}
	await until("the driver does not start", () => send("status"));
	const { sessionId } = await send("session", { capabilities: {} });
	return (/** @type {string} */ path, /** @type {object} */ body) => send(`session/${sessionId}/${path}`, body);
}

test("each screen works in WebKit", async (t) => {
	const { url, stop } = await serve("play", "--addr", "127.0.0.1:0");
	t.after(stop);
	const send = await webKit(t);
	const evaluate = (/** @type {string} */ code) => send("execute/sync", { script: `return ${code}`, args: [] });
	/** @param {string} part @param {string} [text] */
	const find = (part, text = "") =>
		until(`there is no ${part} ${text}`, () =>
			evaluate(`[...document.querySelectorAll('${part}')].find((part) => part.textContent.includes("${text}"))`),
		);
	/** @param {string} part @param {string} [text] */
	const click = (part, text) =>
		until(`${part} takes no click`, async () =>
			send(`element/${Object.values(await find(part, text))[0]}/click`, {}).then(() => true),
		);
	const hand = () => evaluate(`[...document.querySelectorAll(".hand .card")].map((card) => card.ariaLabel).join()`);
	/** @param {string} part */
	const wantInView = async (part) => {
		await find(part);
		const { top, bottom } = await evaluate(`document.querySelector("${part}").getBoundingClientRect().toJSON()`);
		assert.ok(bottom > top && bottom <= (await evaluate("innerHeight")), `${part} is from ${top} to ${bottom}`);
	};

	await send("window/rect", { width: 420, height: 800 });
	await send("url", { url: `${url}#position?v=1&hand=R7,Wild&top=R5&opponents=3,4` });
	await evaluate(`window.errors = [], addEventListener("error", (event) => errors.push(event.message))`);
	await evaluate(`addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)))`);
	await find(".graph");
	await click(".slot.add");
	await click('.picker [aria-label="green 5"]');
	await click("dialog .primary");
	await find(".ranking b", "Green 5");
	await wantInView(".hint");

	await evaluate(`location.assign("#play?v=1&seed=5&bots=1")`);
	await find(".play button.deck");
	const dealt = await hand();
	await click(".advice button", "Hint");
	await wantInView(".hint");
	await click("button.deck");
	await until("the draw is not made", () => evaluate(`location.hash.includes("moves=draw")`));

	await click('nav [href="#review"]');
	await click("button", "Step through the game");
	await wantInView(".explanation");
	assert.equal(await hand(), dealt);
	assert.deepEqual(await evaluate("errors"), []);
});
