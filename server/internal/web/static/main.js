// Shows the screen that the address names.

import { loadSetup } from "./base/api.js";
import { fill, linkButton } from "./base/dom.js";
import { linkTo, readLink } from "./base/link.js";
import { failure, setback } from "./base/status.js";
import { guardTaps } from "./base/taps.js";
import { title } from "./base/words.js";
import { play } from "./play/screen.js";
import { position } from "./position/screen.js";
import { review } from "./review/screen.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const root = document.documentElement;
let shown = new AbortController();

function route() {
	shown.abort();
	shown = new AbortController();
	document.querySelector("dialog.choice")?.remove();
	const [name, screen] = Object.entries({ position, play, review }).find(
		([key]) => location.hash.split("?")[0] === `#${key}`,
	) ?? ["position", position];
	const last = sessionStorage.getItem(name);
	if (last && !location.hash.includes("?")) history.replaceState(null, "", last);
	document.title = `${title(name)} · unostrat`;
	for (const tab of document.querySelectorAll("nav a"))
		tab.setAttribute("aria-current", tab.getAttribute("href") === `#${name}` ? "page" : "false");
	scrollTo(0, 0);
	try {
		screen(main, readLink(), shown.signal);
	} catch (error) {
		fill(main, failure(error, linkButton("Start afresh", linkTo(name, {}))));
	}
}

document.getElementById("theme")?.addEventListener("click", () => {
	const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
	root.dataset.theme = dark ? "light" : "dark";
	localStorage.setItem("theme", root.dataset.theme);
});

guardTaps();

try {
	root.dataset.theme = localStorage.getItem("theme") ?? "";
	await loadSetup();
	addEventListener("hashchange", route);
	route();
} catch (error) {
	fill(
		main,
		setback(error, () => location.reload()),
	);
}
