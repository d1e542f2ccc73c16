// Links are users' data. What version 1 has written must open the same in every later release, so a
// link spells out its rules and every seat's moves, and a field never changes its meaning.

const VERSION = "1";

/** @param {string} screen @param {Fields} fields */
export function linkTo(screen, fields) {
	const given = Object.entries({ v: VERSION, ...fields }).filter(([, value]) => value && value !== "{}");
	const query = String(new URLSearchParams(given)).replaceAll("%2C", ",").replaceAll("%2F", "/");
	return `#${screen}?${query.replace(/(?<=[a-z])\+(?=\d)/gi, "%20")}`; // "red 2" is not to look like a +2
}

/** @returns {Fields} */
export function readLink() {
	const { v, ...fields } = Object.fromEntries(new URLSearchParams(location.hash.replace(/^[^?]*/, "")));
	if (v !== VERSION && (v || Object.keys(fields).length))
		throw new Error(`This link has version ${v ?? "none"}, and this release of unostrat reads version ${VERSION}.`);
	return fields;
}

/** The places in a field of the address where a + stands for a space, and may have been meant as a plus. @param {string} name */
export const plusesIn = (name) =>
	new RegExp(`[?&]${name}=([^&]*)`).exec(location.hash)?.[1].match(/(?<![%\w])[a-z]+\+\d+/gi) ?? [];

/** Keeps a screen's state in the address, and for a return to that screen. @param {string} screen @param {Fields} fields */
export function remember(screen, fields) {
	history.replaceState(null, "", linkTo(screen, fields));
	sessionStorage.setItem(screen, location.hash);
}

/** @param {Fields} fields @param {string} name @returns {object} */
export function objectIn(fields, name) {
	try {
		const value = JSON.parse(fields[name] || "{}");
		if (value?.constructor === Object) return value;
	} catch {
		// It gets the same message as any other value.
	}
	throw new Error(`This link is damaged or cut short: its "${name}" cannot be read.`);
}

/** A link that is written by hand may name presets. @param {Fields} fields */
export const rulesIn = (fields) =>
	/^\w/.test(fields.rules ?? "") ? fields.rules : /** @type {Rules} */ (objectIn(fields, "rules"));

/** An enum's value without its type, in lower case. @param {string} [value] */
export const short = (value = "") => value.slice(value.indexOf("_") + 1).toLowerCase();

/** Writes moves like "R7,draw,pass,Wild.green,G7..2". @param {Move[]} moves */
export const movesText = (moves) =>
	moves.map((m) => [m.card?.code ?? short(m.action), short(m.color), m.targetSeat].join(".").replace(/\.+$/, "")).join(",");

/** @param {string} [text] @returns {Move[]} */
export function readMoves(text) {
	return (text ? text.split(",") : []).map((move) => {
		const [what, color, target] = move.split(".");
		return {
			...(/^[a-z]/.test(what) ? { action: `ACTION_${what.toUpperCase()}` } : { action: "ACTION_PLAY", card: { code: what } }),
			color: color ? `COLOR_${color.toUpperCase()}` : undefined,
			targetSeat: Number(target) || undefined,
		};
	});
}

export const BOTS = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy"];

/** The PlayGame request of a link. @param {Fields} fields */
export function gameRequest(fields) {
	if (!/^\d+$/.test(fields.seed) || !/^[1-9]$/.test(fields.bots))
		throw new Error('This link is damaged or cut short: it needs a "seed", and "bots" from 1 to 9.');
	return {
		version: 1,
		seed: fields.seed,
		bots: BOTS.slice(0, Number(fields.bots)).map((name) => ({ name, skillLevel: fields.skill, style: fields.style })),
		rules: rulesIn(fields),
		moves: readMoves(fields.moves),
		unoCalls: fields.calls ? true : undefined,
		match: fields.target ? { target: fields.target, scores: fields.scores?.split(",") } : undefined,
		legsPlayed: fields.legs || undefined,
		reading: fields.reading || undefined,
	};
}

/** A card of Flip has its other face after a slash. @param {Card} card */
const cardText = ({ code, back }) => (back ? `${code}/${back}` : code);

/** The backs that a seat shows, in Flip. @param {Backs[] | undefined} backs @param {number} seat @returns {Card[] | undefined} */
export const backsOf = (backs, seat) => backs?.find((shown) => shown.seat === seat)?.codes?.map((code) => ({ code }));

/** How a position is to be judged. The fields beyond these three go into the link as they are.
 * @typedef {{style?: string, opposition?: string, objective?: string, match?: Match, seed?: string, budget?: object}} Judging */

/** @param {State} state @param {Rules | string} rules @param {Judging} judging */
export function positionLink(state, rules, { style = "", opposition = "", objective = "", ...ask }) {
	const {
		hand,
		topCard,
		activeColor,
		opponentHandSizes,
		direction,
		pendingDraw,
		drawnCard,
		previousColor,
		colorChoice,
		backs = [],
		deckBack = "",
		...more
	} = state;
	return linkTo("position", {
		hand: hand.map(cardText).join(", "),
		top: cardText(topCard),
		color: topCard.code.startsWith("Wild") ? (activeColor ?? "") : "",
		opponents: opponentHandSizes.join(", "),
		direction: direction ?? "",
		debt: String(pendingDraw ?? ""),
		drawn: drawnCard ? cardText(drawnCard) : "",
		under: previousColor ?? "",
		choice: colorChoice ?? "",
		backs: backs.length
			? opponentHandSizes
					.map((_, i) =>
						backsOf(backs, i + 1)
							?.map(cardText)
							.join(", "),
					)
					.join("; ")
			: "",
		deck: deckBack,
		rules: typeof rules === "string" ? rules : JSON.stringify(rules),
		style,
		opposition,
		objective,
		ask: JSON.stringify(ask),
		more: JSON.stringify(more, (_, value) =>
			value?.code && !value.code.startsWith("Wild") ? { code: value.code, back: value.back } : value,
		),
	});
}

/** How the hints and the review of a game in Play judge it. @param {ReturnType<typeof gameRequest>} request @returns {Judging} */
export const judgingOfGame = ({ match }) => (match ? { objective: "OBJECTIVE_MATCH", match } : {});
