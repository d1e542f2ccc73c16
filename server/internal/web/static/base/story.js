// A game's log in sentences.

import { short } from "./link.js";
import { cardName, count, does, penaltyName, playName } from "./words.js";

/** @typedef {{entry: number, text: string, notable: boolean}} Line */

/** Tells a log as one player saw it. An entry that only keeps the books has no line.
 * @param {Log} log @param {string} viewer @param {{highlights?: EntryHighlight[], fineFor?: string}} [more] @returns {Line[]} */
export function story({ entries = [] }, viewer, { highlights = [], fineFor = "" } = {}) {
	return entries.flatMap((entry, i) => {
		const marks = new Map(
			highlights
				.filter((mark) => (mark.entry ?? 0) === i)
				.map((mark) => [mark.kind.replace("HIGHLIGHT_KIND_", "").toLowerCase(), mark.debt]),
		);
		const told = sentence(entries, i, viewer, marks);
		if (!told) return [];
		const sequels = [
			entry.type === "EVENT_TYPE_FINE" && fineFor && ` for ${fineFor}`,
			entry.forced && ", not by choice",
			marks.has("call") && ", and called UNO",
			marks.has("rotation") && ". Every hand moved on by one seat",
			marks.has("shuffle") && ". All hands were pooled and dealt out again",
			marks.has("knockout") && `. ${does(entry.player ?? "", "are", "is")} knocked out`,
		];
		const notable =
			marks.size > 0 ||
			Boolean(entry.targetPlayer || (entry.card && entry.cards)) ||
			/CHALLENGE|FINE|NAME_COLOR/.test(entry.type) ||
			(entry.type === "EVENT_TYPE_PENALTY" && /CHALLENGE|NAME_COLOR/.test(entries[i - 1]?.type ?? ""));
		return { entry: i, text: `${told}${sequels.filter(Boolean).join("")}.`, notable };
	});
}

/** @param {Entry[]} entries @param {number} i @param {string} viewer @param {Map<string, number | undefined>} marks */
function sentence(entries, i, viewer, marks) {
	const entry = entries[i];
	const { player = "", cards = entry.card ? [entry.card] : [] } = entry;
	const size = entry.count ?? cards.length;
	const taken = player === viewer && cards.length === 1 ? cardName(cards[0]) : count(size || 1, "card");
	switch (entry.type.replace("EVENT_TYPE_", "")) {
		case "PLAY":
			return `${player} ${playing(entry, marks)}`;
		case "DRAW":
			return `${player} drew ${taken}`;
		case "PENALTY":
			if (afterRoulette(entries, i)) return `${player} turned up ${count(size, "card")}, and kept ${size === 1 ? "it" : "them"}`;
			return `${player} had to take ${size ? taken : "the debt"}`;
		case "FINE":
			return `${does(player, "were", "was")} fined ${count(size || 1, "card")}`;
		case "PASS":
			return `${player} ${marks.has("no_jump_in") ? "did not jump in" : marks.has("end_of_run") ? "ended the run" : "passed"}`;
		case "CHALLENGE":
			return `${player} challenged the ${penaltyName(topBefore(entries, i))}${verdict(player, entries[nextDeed(entries, i)])}`;
		case "NAME_COLOR":
			return `${player || "The table"} named ${short(entry.color)}${afterRoulette(entries, i) ? " for the Roulette" : ""}`;
		case "SWAP":
			return `${player} swapped hands with ${object(entry.targetPlayer)}`;
		case "END_RUN":
			return player && `${player} ended the run`;
		case "RESHUFFLE":
			return "The discards were shuffled into the deck";
		case "REVEAL":
			if (entry.viewer && entry.viewer !== player) return `${player} showed cards to ${object(entry.viewer)}`;
			return player === viewer && `${does(player, "now hold", "now holds")} ${count(size, "card")}`;
		case "SET_HAND":
			return `${does(player, "now hold", "now holds")} ${count(size, "card")}`;
		case "SET_DEBT":
			return `${does(player, "now owe", "now owes")} ${size ? count(size, "card") : "nothing"}`;
		case "SET_TURN":
			return `The turn went to ${object(player)}${entry.direction ? `, with play ${short(entry.direction)}` : ""}`;
		case "JOIN":
			return `${player} sat down`;
		case "LEAVE":
			return `${player} left`;
		default:
			return undefined;
	}
}

/** @param {string} [player] */
const object = (player) => (player === "You" ? "you" : player);

/** @param {Entry} entry @param {Map<string, number | undefined>} marks */
function playing(entry, marks) {
	const card = playName(entry);
	const ways = [
		marks.has("jump_in") && `jumped in with ${card}`,
		marks.has("run") && `went on with ${card}`,
		marks.has("stack") && `stacked ${card}, raising the debt to ${marks.get("stack")}`,
		marks.has("deflection") && `deflected the debt of ${marks.get("deflection")} with ${card}`,
	];
	const shed = entry.cards?.length ? `, shedding ${entry.cards.length} more` : "";
	const swap = entry.targetPlayer ? `, and swapped hands with ${object(entry.targetPlayer)}` : "";
	return (ways.find(Boolean) || `played ${card}`) + shed + swap;
}

/** The index of the entry that follows from another. @param {Entry[]} entries @param {number} i */
function nextDeed(entries, i) {
	let next = i + 1;
	while (/RESHUFFLE|REVEAL/.test(entries[next]?.type ?? "")) next++;
	return next;
}

/** @param {Entry[]} entries @param {number} i */
const topBefore = (entries, i) => entries.findLast((entry, n) => n < i && entry.type === "EVENT_TYPE_PLAY")?.card;

/** @param {Entry[]} entries @param {number} i */
const afterRoulette = (entries, i) => topBefore(entries, i)?.code === "Wild-Roulette";

/** The penalty that follows a challenge shows who was right. @param {string} challenger @param {Entry} [next] */
function verdict(challenger, next) {
	if (next?.type !== "EVENT_TYPE_PENALTY") return "";
	return next.player === challenger ? " in vain: it was no bluff" : `, and caught ${object(next.player)} bluffing`;
}
