// The one narrator: a log in sentences, for a game in play and for one under review. Whatever takes the rules to see
// comes from the service, as highlights.

import { short } from "../base/link.js";
import { cardName, count, does, object, penaltyName, playName } from "../base/words.js";

/** `cards` are those that the whole table saw. `drew` is for a plain draw of cards that the viewer did not see.
 * @typedef {{entry: number, text: string, notable: boolean, cards?: Card[], drew?: {player: string, cards: number}}} Line */
/** An entry's highlights, by kinds such as jump_in. @typedef {Record<string, EntryHighlight | undefined>} Marks */

/** @param {EntryHighlight} mark */
export const nameOf = (mark) => mark.kind.replace("HIGHLIGHT_KIND_", "").toLowerCase();

/** Tells a log as one player saw it. An entry that only keeps the books has no line. @param {Tale} tale @param {string} viewer @returns {Line[]} */
export function narrate({ log: { entries = [] }, highlights = [] }, viewer) {
	/** @type {EntryHighlight[][]} */
	const marksAt = entries.map(() => []);
	for (const mark of highlights) marksAt[mark.entry ?? 0].push(mark);
	/** @type {Card | undefined} */
	let top;
	return entries.flatMap((entry, i) => {
		const marks = Object.fromEntries(marksAt[i].map((mark) => [nameOf(mark), mark]));
		const deed = sentence(entry, marks, viewer, top);
		if (entry.type === "EVENT_TYPE_PLAY") top = entry.card;
		const cards = marks.roulette || (entry.type === "EVENT_TYPE_PLAY" && !marks.flip) ? entry.cards : undefined;
		const notable =
			marksAt[i].length > 0 ||
			Boolean(entry.targetPlayer || cards) ||
			/FINE|NAME_COLOR|LEAVE|JOIN/.test(entry.type) ||
			entries[i - 1]?.type === "EVENT_TYPE_CHALLENGE";
		const plainDraw = entry.type === "EVENT_TYPE_DRAW" && entry.player !== viewer && !entry.forced && !marks.roulette;
		const drew = plainDraw ? { player: entry.player ?? "", cards: entry.count ?? entry.cards?.length ?? 1 } : undefined;
		const told = deed ? [{ entry: i, text: `${deed}${entry.forced ? ", not by choice" : ""}.`, notable, cards, drew }] : [];
		const sequels = marksAt[i].flatMap((mark) => sequel(mark, entry) ?? []);
		return [...told, ...sequels.map((text) => ({ entry: i, text, notable: true }))];
	});
}

/** The lines of some entries, with one for a player who draws again and again. @param {Line[]} lines @param {number} from @param {number} upTo */
export function passage(lines, from, upTo) {
	/** @type {Line[]} */
	const told = [];
	for (const line of lines.filter(({ entry }) => entry >= from && entry < upTo)) {
		const before = told.at(-1)?.drew;
		if (before && before.player === line.drew?.player) {
			const drew = { ...before, cards: before.cards + line.drew.cards };
			told[told.length - 1] = { ...line, drew, text: `${drew.player} drew ${count(drew.cards, "card")}.` };
		} else told.push(line);
	}
	return told;
}

/** What came of an entry. @param {EntryHighlight} mark @param {Entry} entry */
function sequel(mark, { cards: [up] = [] }) {
	return {
		rotation: "Every hand moved on by one seat.",
		shuffle: "All hands were pooled and dealt out again.",
		knockout: `${does(mark.player, "are", "is")} knocked out.`,
		last_card: `${mark.player} went out.`,
		flip: `Everything turned over${up ? `, and ${cardName(up)} came up` : ""}.`,
	}[nameOf(mark)];
}

/** @param {Entry} entry @param {Marks} marks @param {string} viewer @param {Card} [top] before it */
function sentence(entry, marks, viewer, top) {
	const { player = "", cards = entry.card ? [entry.card] : [] } = entry;
	const size = entry.count ?? cards.length;
	const taken = player === viewer && size === 1 && cards[0]?.code ? cardName(cards[0]) : count(size || 1, "card");
	const turnedUp = marks.roulette && `${player} turned up ${count(size || 1, "card")}, and kept ${size > 1 ? "them" : "it"}`;
	switch (entry.type.replace("EVENT_TYPE_", "")) {
		case "PLAY":
			return `${player} ${playing(entry, marks)}`;
		case "DRAW":
			return turnedUp ?? `${player} drew ${taken}`;
		case "PENALTY":
			return turnedUp ?? `${player} had to take ${size ? taken : "the debt"}`;
		case "FINE":
			return `${does(player, "were", "was")} fined ${count(size || 1, "card")}${marks.missed_call ? " for not calling UNO" : ""}`;
		case "PASS":
			return `${player} ${marks.no_jump_in ? "did not jump in" : marks.end_of_run ? "ended the run" : "passed"}`;
		case "CHALLENGE":
			return `${player} challenged the ${penaltyName(top)}${verdict(marks)}`;
		case "NAME_COLOR":
			return `${player || "The table"} named ${short(entry.color)}${marks.roulette ? " for the Roulette" : ""}`;
		case "SWAP":
			return `${player || "Its player"} swapped hands with ${object(entry.targetPlayer)}`;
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

/** @param {Entry} entry @param {Marks} marks */
function playing(entry, marks) {
	const [card, shed] = [playName(entry), !marks.flip && (entry.cards?.length ?? (Number(entry.count) > 1 && entry.count))];
	const ways = [
		marks.jump_in && `jumped in with ${card}`,
		marks.run && `went on with ${card}`,
		marks.stack && `stacked ${card}, raising the debt to ${marks.stack.debt}`,
		marks.deflection && `deflected the debt of ${marks.deflection.debt} with ${card}`,
	];
	const besides = [
		shed && `, shedding ${shed} more`,
		entry.targetPlayer && `, and swapped hands with ${object(entry.targetPlayer)}`,
		marks.call && ", and called UNO",
	];
	return (ways.find(Boolean) ?? `played ${card}`) + besides.filter(Boolean).join("");
}

/** @param {Marks} marks of a challenge */
const verdict = ({ bluff, no_bluff }) =>
	bluff ? `, and caught ${object(bluff.player)} bluffing` : no_bluff ? " in vain: it was no bluff" : "";
