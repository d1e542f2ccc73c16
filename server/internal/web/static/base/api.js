// Calls to the server. Paths are relative, so the page also works under a proxy's prefix.

import { dialog } from "./dialog.js";
import { h, row } from "./dom.js";
import { field } from "./form.js";
import { Mistake } from "./mistake.js";
import { setup } from "./setup.js";

export async function loadSetup() {
	const [own, api] = await Promise.all(["page/setup.json", "openapi.json"].map(async (path) => read(await reach(path))));
	Object.assign(setup, own, { definitions: api.definitions });
}

/** The cards, names and rules of a link in standard spelling. @param {Fields} fields @param {AbortSignal} signal @returns {Promise<Standard>} */
export const standard = (fields, signal) => ask(`page/read.json?${new URLSearchParams(fields)}`, signal);

/** @param {string} path @param {RequestInit} [init] */
const reach = (path, init) =>
	fetch(`./${path}`, init).catch(() => Promise.reject(new Error("The server cannot be reached. Is it still running?")));

/** The statuses of bad input. */
const REFUSALS = [400, 413, 414];

/** @param {Response} response */
async function read(response) {
	const body = await response.json().catch(() => undefined);
	if (response.ok && body) return body;
	if (!body?.message) throw new Error(`The server's answer cannot be read (HTTP ${response.status}).`);
	if (REFUSALS.includes(response.status)) throw new Mistake(body.message, body.details?.[0]?.fieldViolations?.[0]?.field);
	throw new Error(`The server cannot answer now: ${body.message}`);
}

/** @type {Promise<void> | undefined} */
let asking;

/** @param {string} why */
function askForToken(why) {
	asking ??= new Promise((resolve, reject) => {
		const input = h("input", { type: "password", required: true, pattern: "[ -~]+", autocomplete: "off" });
		const form = h(
			"form",
			{ method: "dialog" },
			h("p", {}, why),
			row(field("Token", input), h("button", { class: "primary", value: "use" }, "Use token")),
		);
		const box = dialog("Token needed", form);
		input.focus();
		box.addEventListener("close", () => {
			asking = undefined;
			if (box.returnValue) resolve(sessionStorage.setItem("token", input.value.trim()));
			else reject(new Error("This server needs a token."));
		});
	});
	return asking;
}

/** @typedef {{results: {response: Ranking, error?: {message: string, field?: string}}[]}} Batch */
/** @typedef {{"moves:rank": Ranking, "moves:batchRank": Batch, "hand:analyze": Analysis, "games:play": Turn, "games:review": Review}} Replies */

/** @template {keyof Replies} M @param {M} method @param {object} request @param {AbortSignal} signal @returns {Promise<Replies[M]>} */
export const call = (method, request, signal) => ask(`v1/${method}`, signal, { method: "POST", body: JSON.stringify(request) });

/** Asks past the server's guards, for a token if they want one. @param {string} path @param {AbortSignal} signal @param {RequestInit} [init] */
async function ask(path, signal, init) {
	if (setup.token && !sessionStorage.getItem("token"))
		await askForToken("This server answers only with a token. It is kept until this tab closes.");
	for (;;) {
		const token = sessionStorage.getItem("token");
		const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
		const response = await reach(path, { ...init, headers, signal });
		if (response.status !== 401) return read(response).finally(() => signal.throwIfAborted());
		await askForToken("The server refused that token.");
	}
}

/** Runs one task at a time: each ends the one before it, whose failure then means nothing. @param {AbortSignal} screen */
export function latest(screen) {
	let running = new AbortController();
	/** @param {(signal: AbortSignal) => Promise<unknown>} task @param {(error: unknown) => unknown} fail */
	return (task, fail) => {
		running.abort();
		running = new AbortController();
		const signal = AbortSignal.any([screen, running.signal]);
		task(signal).catch((error) => signal.aborted || fail(error));
	};
}

/** @param {number} milliseconds @param {AbortSignal} signal */
export const pause = (milliseconds, signal) =>
	new Promise((resolve) => setTimeout(resolve, milliseconds)).then(() => signal.throwIfAborted());
