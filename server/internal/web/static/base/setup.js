// What the server says of itself.

/** It is empty until loadSetup has returned. */
export const setup = /** @type {Setup} */ ({});

/** What the server says of a card's kind. Of the numbers 1 to 9 it has only the first. @param {Card} [card] */
export const kindOf = (card) => setup.kinds.find((kind) => kind.card.rank === card?.rank);
