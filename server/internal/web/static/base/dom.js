// Elements. Text only ever goes in as text.

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
	parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** A function among the attributes is a listener, and a name such as --turn a property of the style.
 * @template {HTMLElement | SVGElement} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
	for (const [name, value] of Object.entries(attributes)) {
		if (value === undefined || value === false) continue;
		if (typeof value === "function") element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
		else if (name.startsWith("--")) element.style.setProperty(name, String(value));
		else element.setAttribute(name, String(value));
	}
	fill(element, ...children);
	return element;
}

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
	build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {(string | false | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {Attributes} attributes */
export const button = (label, onclick, attributes = {}) =>
	h("button", { type: "button", onclick, ...attributes }, ...[label].flat());

/** @param {string} label @param {string} href @param {string} [look] */
export const linkButton = (label, href, look) => h("a", { class: classes("button", look), href }, label);

/** @param {string} name its class, which places it on the screen @param {Child[]} children */
export const panel = (name, ...children) => h("section", { class: `panel ${name}` }, ...children);

/** @param {string} text @param {Child[]} tools beside it */
export const heading = (text, ...tools) => h("div", { class: "row spread" }, h("h2", {}, text), ...tools);

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

const ICONS = {
	back: "M3-7-4 0 3 7",
	next: "M-3-7 4 0-3 7",
	plus: "M0-7V7M-7 0H7",
	minus: "M-7 0H7",
	close: "M-6-6 6 6M6-6-6 6",
	turn: "M7 3A7.6 7.6 0 1 1 6-4.6M7-9v5H2",
	undo: "M-3-8-8-3-3 2M-8-3H3a5 5 0 0 1 0 10H-1",
	flip: "M-2-8H-8V8H-2M2-8H8V8H2M0-11V11",
	bulb: "M-3 9H3M-3 5V3a6.5 6.5 0 1 1 6 0V5z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
	svg("svg", { class: `icon ${name}`, viewBox: "-12 -12 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
