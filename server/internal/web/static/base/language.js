// The language of hints and reports.

/** The browser's, unless that is no language's tag. Without a locale, WebKit gives "C". */
export function language() {
	try {
		return new Intl.Locale(navigator.language).baseName;
	} catch {
		return "en";
	}
}

/** The page asks for the browser's language by itself, so a lack of it is not the reader's concern. @param {string} warning */
export const isOfLanguage = (warning) => warning.startsWith("language:");

/** The language of a reply's sentences, where that is the reader's. @param {{warnings?: string[]}} reply */
export const languageOf = (reply) => (reply.warnings?.some(isOfLanguage) ? undefined : language());
