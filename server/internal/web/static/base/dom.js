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

/** @param {string} title @param {Child[]} children */
export function dialog(title, ...children) {
	const box = h("dialog", { "aria-label": title });
	const close = button(icon("close"), () => box.close(), { class: "quiet", "aria-label": "Close" });
	fill(box, h("div", { class: "stack" }, heading(title, close), ...children));
	box.addEventListener("close", () => box.remove());
	box.addEventListener("click", (event) => event.target === box && box.close());
	document.body.append(box);
	box.showModal();
	return box;
}

/** A dialog that belongs to the screen beneath it, with the focus on its first option. @param {string} title @param {Child[]} children */
export function choiceDialog(title, ...children) {
	const box = dialog(title, ...children);
	box.classList.add("choice");
	box.addEventListener("keydown", arrowKeys);
	/** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll("button"))[1]?.focus();
	return box;
}

/** Moves the focus along the buttons of the listening element. @param {KeyboardEvent} event */
export function arrowKeys(event) {
	const buttons = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")].filter((b) => !b.disabled);
	const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
	if (step && !(event.target instanceof HTMLInputElement))
		buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
}

const ICONS = {
	back: "M3-7-4 0 3 7",
	next: "M-3-7 4 0-3 7",
	plus: "M0-7V7M-7 0H7",
	minus: "M-7 0H7",
	close: "M-6-6 6 6M6-6-6 6",
	turn: "M7 3A7.6 7.6 0 1 1 6-4.6M7-9v5H2",
	undo: "M-3-8-8-3-3 2M-8-3H3a5 5 0 0 1 0 10H-1",
	bulb: "M-3 9H3M-3 5V3a6.5 6.5 0 1 1 6 0V5z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
	svg("svg", { class: `icon ${name}`, viewBox: "-12 -12 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
