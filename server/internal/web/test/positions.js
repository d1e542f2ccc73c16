// The parts of the Position screen.

/** @typedef {import("playwright-core").Page} Page */

/** Waits for the ranking and the graph of the position as it now is. @param {Page} page */
export const ranked = (page) => page.locator(".graph-panel:not([inert]) :is(.graph, p.muted)").first().waitFor();

/** @param {Page} page @param {string} label */
export const input = (page, label) =>
	page
		.locator(".setup, .advice")
		.getByLabel(new RegExp(`^${label}`))
		.first();

/** @param {Page} page */
export const moves = async (page) => (await page.locator(".ranking").first().locator("b").allTextContents()).toSorted();

/** Waits for the refusal of the position as it now is. @param {Page} page */
export const refusal = (page) => page.locator(".results:not([inert]) .failure p").innerText();
