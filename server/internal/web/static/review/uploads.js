// The logs that were opened in this tab. Each has a key of its own, so that the browser's history leads back to it.

/** `rules` count if the text names none. @typedef {{text: string, rules: Rules}} Upload */

const PREFIX = "log ";

/** @param {string} [key] @returns {Upload | null} */
export const keptLog = (key) => JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");

/** Returns the key. Where room is short, the oldest logs give way. @param {Upload} upload */
export function keepLog(upload) {
	const key = Date.now().toString(36);
	const older = Object.keys(sessionStorage).filter((name) => name.startsWith(PREFIX));
	for (const oldest of [...older.toSorted(), ""]) {
		try {
			sessionStorage.setItem(PREFIX + key, JSON.stringify(upload));
			return key;
		} catch {
			sessionStorage.removeItem(oldest);
		}
	}
	throw new Error("This log is too large for the browser to keep. Save it without the blanks between its fields.");
}

/** @param {Upload} upload @returns {SavedGame} */
export function readGame({ text, rules }) {
	if (text.includes("\ufffd") || text.includes("\0")) throw new Error("This is not text in UTF-8. Save it as UTF-8.");
	let game;
	try {
		game = JSON.parse(text.trim());
	} catch (error) {
		throw new Error(text.trim() ? `This is not JSON: ${/** @type {Error} */ (error).message}` : "The log is empty.");
	}
	if (game?.constructor !== Object) throw new Error('A saved game is a JSON object, with its "log".');
	return { rules, ...(game.log ? game : { log: game }) };
}
