// Controls, and bad input at its own field.

import { dialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { Mistake } from "./mistake.js";

/** @param {string} label @param {HTMLElement} control @param {string} [path] of its field in the request */
export const field = (label, control, path) =>
	h("div", { class: "field", "data-field": path }, h("label", {}, h("span", {}, label), control));

/** A value that is not among the options is added, so that the form shows what is sent.
 * @param {string[][]} options values and labels @param {string | undefined} value @param {(value: string) => unknown} change */
export function select(options, value, change) {
	const all = value && !options.some(([key]) => key === value) ? [...options, [value, value]] : options;
	const control = h("select", {}, ...all.map(([key, label]) => h("option", { value: key, selected: key === value }, label)));
	control.addEventListener("change", () => change(control.value));
	return control;
}

/** @param {string | undefined} value @param {(value: string) => unknown} change @param {Attributes} [attributes] */
export function textInput(value, change, attributes) {
	const control = h("input", { value, spellcheck: "false", autocapitalize: "off", autocomplete: "off", ...attributes });
	control.addEventListener("input", () => change(control.value));
	return control;
}

/** @param {string} label @param {() => string} text */
export function copyButton(label, text) {
	const control = button(label, async () => {
		try {
			await navigator.clipboard.writeText(text());
			control.textContent = "Copied";
			setTimeout(() => fill(control, label), 1500);
		} catch {
			// Only a secure origin has a clipboard.
			const area = h("textarea", { readonly: true, rows: 8, "aria-label": "Text to copy" }, text());
			dialog("Copy this", area);
			area.select();
		}
	});
	return control;
}

/** Shows a mistake at its field in place of the last. It returns that field's control, if the form has it.
 * @param {Element} form @param {unknown} [error] */
export function markMistake(form, error) {
	form.querySelector("#mistake")?.remove();
	for (const name of ["aria-invalid", "aria-describedby"]) form.querySelector(`[${name}]`)?.removeAttribute(name);
	if (!(error instanceof Mistake)) return undefined;
	const place = form.querySelector(`[data-field="${CSS.escape(error.path.replace(/\[.*/, ""))}"]`);
	/** @type {HTMLElement | null | undefined} */
	const control = place?.querySelector("input, select");
	if (!place || !control) return undefined;
	place.append(h("p", { id: "mistake", role: "alert" }, error.message));
	control.setAttribute("aria-invalid", "true");
	control.setAttribute("aria-describedby", "mistake");
	for (const fold of form.querySelectorAll("details")) fold.open ||= fold.contains(place);
	return control;
}

/** @param {HTMLElement} element */
export function bringIntoView(element) {
	element.focus({ preventScroll: true });
	element.scrollIntoView({ block: "center" });
}
