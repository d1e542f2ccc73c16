// Dialogs, which give the focus back when they close.

import { button, fill, h, heading, icon } from "./dom.js";
import { arrowKeys } from "./keys.js";

/** The data-spot of the control that opened the latest dialog. It may be drawn anew before that closes. */
let opener = "";

/** @param {Element} [box] that is closing */
const focusIsLost = (box) => document.activeElement === document.body || Boolean(box?.contains(document.activeElement));

/** @param {string} title @param {Child[]} children */
export function dialog(title, ...children) {
	// One dialog may lead to another, which then has the same way back.
	if (!focusIsLost() && !document.activeElement?.closest("dialog"))
		opener = document.activeElement?.getAttribute("data-spot") ?? "";
	const box = h("dialog", { "aria-label": title });
	const close = button(icon("close"), () => box.close(), { class: "quiet", "aria-label": "Close" });
	fill(box, h("div", { class: "stack" }, heading(title, close), ...children));
	box.addEventListener("close", () => {
		const lost = focusIsLost(box);
		box.remove();
		/** @type {HTMLElement | null} */
		const back = document.querySelector(`button[data-spot="${opener}"]:enabled`) ?? document.querySelector(".table");
		if (lost) back?.focus({ preventScroll: true });
	});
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

/** A button that closes its dialog, and then acts. @param {Child | Child[]} label @param {() => unknown} [act] @param {Attributes} [attributes] */
export function closingButton(label, act, attributes) {
	const control = button(
		label,
		() => {
			control.closest("dialog")?.close();
			act?.();
		},
		attributes,
	);
	return control;
}
