// A game as a file: a ReviewGame request, or only its log.

import { latest } from "../base/api.js";
import { button, fill, h, heading, panel } from "../base/dom.js";
import { bringIntoView, field, markMistake } from "../base/form.js";
import { linkTo } from "../base/link.js";
import { failure, waiting } from "../base/status.js";
import { rulesEditor } from "../rules/editor.js";
import { glance } from "./source.js";
import { keepLog, keptLog, readGame } from "./uploads.js";

/** @param {object} game */
export function save(game) {
	const href = URL.createObjectURL(new Blob([`${JSON.stringify(game, null, 1)}\n`], { type: "application/json" }));
	h("a", { href, download: "game.json" }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A FileReader goes by the byte-order mark, as File.text() does not. @param {File} file @returns {Promise<string>} */
function textOf(file) {
	return new Promise((resolve, reject) => {
		if (file.size > 16 << 20) throw new Error("This file is too large to be a game's log.");
		const reader = new FileReader();
		reader.onloadend = () => (reader.error ? reject(reader.error) : resolve(String(reader.result)));
		reader.readAsText(file);
	});
}

/** A log is checked before the form is left, so that its text is there to mend.
 * @param {Element} main @param {string | undefined} key of an earlier upload to start from @param {AbortSignal} screen */
export function openForm(main, key, screen) {
	let { text, rules } = keptLog(key) ?? { text: "", rules: {} };
	/** @type {SavedGame | undefined} */
	let game;
	const [run, status] = [latest(screen), h("div", { tabindex: -1 })];
	const [area, file] = [h("textarea", { rows: 8, spellcheck: "false" }, text), h("input", { type: "file" })];
	const editor = rulesEditor(rules, (changed) => {
		rules = changed;
	});
	/** @param {File} [upload] */
	const open = (upload) =>
		run(
			async (signal) => {
				fill(
					status,
					waiting("Reading the log…", () => open(upload)),
				);
				if (upload) area.value = await textOf(upload);
				text = area.value;
				game = readGame({ text, rules });
				await glance(game, signal);
				const key = keepLog({ text, rules });
				history.replaceState(null, "", linkTo("review", { mend: key })); // for the way back
				location.hash = linkTo("review", { log: key });
			},
			(error) => {
				// Only the rules of the form have a field here: those of the log are in its text.
				const control = markMistake(form, game?.rules === rules ? error : undefined);
				fill(status, !control && failure(error));
				bringIntoView(control ?? status);
			},
		);
	file.addEventListener("change", () => {
		if (file.files?.[0]) open(file.files[0]);
		file.value = ""; // or the same file, once it is mended, would be no change
	});
	const form = panel(
		"open",
		heading("Review a game"),
		h(
			"p",
			{},
			"Finish a game under ",
			h("a", { href: "#play" }, "Play"),
			", or open the log of any other. The rules below count if the log names none.",
		),
		field("Upload a log", file),
		field("Or paste it", area),
		status,
		editor.element,
		button("Review", () => open(), { class: "primary large" }),
	);
	fill(main, h("div", { class: "narrow" }, form));
}
