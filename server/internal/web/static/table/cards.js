// The cards' faces. Each colour has a shape too, so that none need be told by colour alone.

import { classes, svg } from "../base/dom.js";
import { short } from "../base/link.js";
import { setup } from "../base/setup.js";
import { cardName, colorsOf, isDark, partsOf } from "../base/words.js";

/** @type {Record<string, string>} */
const SHAPES = {
	red: "M0-5.4 5.8 4.6H-5.8z",
	yellow: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
	green: "M-4.5-4.5h9v9h-9z",
	blue: "M0-6 6 0 0 6-6 0z",
	pink: "M0 5.4C-9.5-1.5-3.5-7.8 0-2.8 3.5-7.8 9.5-1.5 0 5.4z",
	teal: "M1.6-5.4A5.6 5.6 0 1 0 5.4 1.6 4.2 4.2 0 0 1 1.6-5.4z",
	orange: "M0-6 1.9-2 6-1.5 2.9 1.4 3.8 5.6 0 3.5-3.8 5.6-2.9 1.4-6-1.5-1.9-2z",
	purple: "M-4.8-5H4.8L1.3 0 4.8 5H-4.8L-1.3 0z",
};

/** Strokes within 12 of the origin, by face. @type {Record<string, string>} */
const SIGNS = {
	Skip: "M-12-8-4 0-12 8M-3-8 5 0-3 8M11-9V9",
	Reverse: "M-4-12-11-5-4 2M-10-5H3a8 8 0 0 1 0 16H-4",
	SkipAll: "M10 4A10.8 10.8 0 1 1 8.5-6.5M10-13v7.5H2.5M0-.1v.2",
	DiscardAll: "M-7-12 0-5 7-12M-7-4 0 3 7-4M-11 5v6H11V5",
	Swap: "M-10-5H10M4-11l6 6M10 5H-10M-4 11-10 5",
	Shuffle: "M-11-7C0-7-1 7 10 7M-11 7C0 7-1-7 10-7M7-11l4 4-4 4M7 3l4 4-4 4",
	Blank: "M-9-4v-6h5M4-10h5v6M9 4v6H4M-4 10h-5V4",
	Flip: "M-3-7-11-10V10L-3 7zM3-7 11-10V10L3 7",
	DrawColor: "M-12 0H-2M-7-5V5M2-5a5 5 0 1 1 7 4.6Q7 .5 7 3.5M7 9.5v.1",
	Roulette: "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0M-4 4 4-4M-2-4.5H4.5V2",
};

/** @param {string} color @param {number} x @param {number} y @param {number} scale @param {string} [look] */
const shape = (color, x, y, scale, look = color) =>
	svg("path", { class: `shape ${look}`, d: SHAPES[color], transform: `translate(${x} ${y}) scale(${scale})` });

/** Four shapes in a square. @param {string[]} colors @param {number} x @param {number} y @param {number} scale @param {string} [look] */
const emblem = (colors, x, y, scale, look) =>
	colors.map((color, i) => shape(color, x + scale * (i % 2 ? 7 : -7), y + scale * (i > 1 ? 7 : -7), scale, look));

/** A face's sign, about 24 high at scale 1. @param {string} face @param {number} x @param {number} y @param {number} scale @returns {SVGElement} */
function sign(face, x, y, scale) {
	const place = { class: "sign", transform: `translate(${x} ${y}) scale(${scale})` };
	if (face === "Reverse4") return svg("g", place, sign("Reverse", 0, -7, 0.6), sign("Draw4", 0, 11, 0.72));
	if (Object.hasOwn(SIGNS, face)) return svg("g", place, svg("path", { d: SIGNS[face] }));
	const text = face.replace("Draw", "+");
	const size = [34, 26, 20][text.length - 1];
	const underline = /^[69]$/.test(text) && svg("rect", { x: -7, y: 15, width: 14, height: 2.4, rx: 1.2 });
	return svg("g", place, svg("text", { y: 0.36 * size, "font-size": size }, text), underline);
}

/** @param {Attributes} attributes @param {Child[]} parts */
const frame = (attributes, ...parts) =>
	svg(
		"svg",
		{ viewBox: "0 0 60 90", ...attributes },
		svg("rect", { class: "edge", x: 0.4, y: 0.4, width: 59.2, height: 89.2, rx: 7 }),
		svg("rect", { class: "body", x: 3, y: 3, width: 54, height: 84, rx: 4.5 }),
		...parts,
	);

/** @param {string} color @param {string} face */
function coloredParts(color, face) {
	const index = () => [sign(face, 13, 13.5, 0.5), shape(color, 47.5, 12.5, 0.8, "pip")];
	return [
		shape(color, 30, color === "red" ? 42 : 45, 4.3, "ghost"),
		...index(),
		svg("g", { transform: "rotate(180 30 45)" }, ...index()),
		sign(face, 30, 45, 1.05),
	];
}

/** @param {string} face @param {string[]} colors */
function wildParts(face, colors) {
	if (!face) return [...emblem(colors, 13, 13.5, 0.55), ...emblem(colors, 47, 76.5, 0.55), ...emblem(colors, 30, 45, 1.45)];
	const stripe = colors.map((color, i) => shape(color, 12 + 12 * i, 76, 0.85));
	return [sign(face, 14, face === "Reverse4" ? 15 : 13.5, 0.5), sign(face, 30, 45, 1.15), ...stripe];
}

/** Only a plain Wild is on both sides of Flip, and needs to be told which. @param {Card} card @param {boolean} [dark] */
function looksOf(card, dark) {
	const { color, face } = partsOf(card);
	const night = color ? isDark(color) : face ? face === "DrawColor" : dark;
	const attributes = { class: classes("card", color || "wild", night && "night"), role: "img", "aria-label": cardName(card) };
	return { color, face, colors: colorsOf(night), attributes };
}

/** @param {Card} card @param {Attributes} [more] @param {boolean} [dark] says that it is on the dark side of Flip */
export function cardFace(card, more, dark) {
	const { color, face, colors, attributes } = looksOf(card, dark);
	return frame({ ...attributes, ...more }, ...(color ? coloredParts(color, face) : wildParts(face, colors)));
}

/** A face that can be read at the size of a line of text. @param {Card} card @param {boolean} [dark] */
export function smallCard(card, dark) {
	const { color, face, colors, attributes } = looksOf(card, dark);
	const below = color ? [shape(color, 12, 27, 0.75, "pip")] : colors.map((each, i) => shape(each, 4.8 + 4.8 * i, 28, 0.38));
	return svg(
		"svg",
		{ viewBox: "0 0 24 34", ...attributes },
		svg("rect", { class: "body rim", x: 0.5, y: 0.5, width: 23, height: 33, rx: 4 }),
		...(face ? [sign(face, 12, 12.5, 0.6), ...below] : emblem(colors, 12, 17, 0.72)),
	);
}

/** Stands for text that is no card. @param {string} text */
export const unknownCard = (text) =>
	frame(
		{ class: "card unknown", role: "img", "aria-label": `"${text}", which is no card` },
		sign("?", 13, 13.5, 0.5),
		sign("?", 30, 45, 1),
	);

export const cardBack = () =>
	frame(
		{ class: "card back", "aria-hidden": true },
		svg("rect", { class: "inlay", x: 8, y: 8, width: 44, height: 74, rx: 3 }),
		...emblem(colorsOf(), 30, 45, 1.1, "pip"),
	);

/** @param {string} color such as COLOR_RED */
export const colorMark = (color) =>
	svg("svg", { class: "mark", viewBox: "-7 -7 14 14", "aria-hidden": true }, shape(short(color), 0, 0, 1));

/** A hand as a player sorts it, by colour. @param {Card[]} cards */
export function sorted(cards) {
	const place = (/** @type {Card} */ card) => setup.cards.findIndex(({ code }) => code === card.code);
	return cards.toSorted((a, b) => place(a) - place(b));
}
