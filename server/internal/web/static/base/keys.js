// The arrow keys, among buttons that lie in rows.

/** Moves the focus among the buttons of the listening element. @param {KeyboardEvent} event */
export function arrowKeys(event) {
	const buttons = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")].filter((b) => !b.disabled);
	const from = /** @type {HTMLButtonElement} */ (event.target);
	const [along, across] = [{ ArrowLeft: -1, ArrowRight: 1 }[event.key], { ArrowUp: -1, ArrowDown: 1 }[event.key]];
	if (!buttons.includes(from) || event.altKey || event.metaKey) return;
	const to = along ? buttons[buttons.indexOf(from) + along] : across && inNextRow(from, buttons, across);
	if (!to) return;
	event.preventDefault();
	to.focus();
}

/** @param {HTMLElement} from @param {HTMLElement[]} buttons @param {number} down is 1, or -1 for up */
function inNextRow(from, buttons, down) {
	const here = from.getBoundingClientRect();
	const beyond = buttons
		.map((button) => {
			const { x, y, width, height } = button.getBoundingClientRect();
			return {
				button,
				far: down * (y + height / 2 - here.y - here.height / 2),
				aside: Math.abs(x + width / 2 - here.x - here.width / 2),
			};
		})
		.filter(({ far }) => far > here.height / 2);
	const row = Math.min(...beyond.map(({ far }) => far)) + here.height / 3;
	return beyond.filter(({ far }) => far < row).toSorted((a, b) => a.aside - b.aside)[0]?.button;
}
