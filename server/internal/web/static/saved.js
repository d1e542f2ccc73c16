// A game as a file: a ReviewGame request, or only its log.

import { button, failure, field, fill, h, panel } from "./dom.js";
import { linkTo } from "./link.js";
import { rulesEditor } from "./rules.js";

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

/** @param {string} text @param {Rules} rules for a log that names none */
function readGame(text, rules) {
	if (text.includes("\ufffd") || text.includes("\0")) throw new Error("This is not text in UTF-8. Save it as UTF-8.");
	let game;
	try {
		game = JSON.parse(text.trim());
	} catch (error) {
		throw new Error(text.trim() ? `This is not JSON: ${error}` : "The log is empty.");
	}
	if (game?.constructor !== Object) throw new Error('A saved game is a JSON object, with its "log".');
	return { rules, ...(game.log ? game : { log: game }) };
}

/** @param {Element} main */
export function openForm(main) {
	let rules = {};
	const [status, area] = [h("div"), h("textarea", { rows: 6, spellcheck: "false" })];
	/** @param {string | Promise<string>} text */
	const open = async (text) => {
		try {
			sessionStorage.setItem("log", JSON.stringify(readGame(await text, rules)));
			location.hash = linkTo("review", { log: "opened" });
		} catch (error) {
			fill(status, failure(error));
		}
	};
	fill(
		main,
		h(
			"div",
			{ class: "narrow" },
			panel(
				"Review a game",
				h(
					"p",
					{},
					"Finish a game under ",
					h("a", { href: "#play" }, "Play"),
					", or open the log of any other. The rules below count if the log names none.",
				),
				rulesEditor(rules, (changed) => {
					rules = changed;
				}),
				field(
					"Upload a log",
					h("input", { type: "file", onchange: (e) => e.target.files[0] && open(textOf(e.target.files[0])) }),
				),
				field("Or paste it", area),
				button("Review", () => open(area.value), { class: "primary" }),
				status,
			),
		),
	);
}
