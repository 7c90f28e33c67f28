export const planPrices = { decouverte: 0, essentiel: 29, pro: 59 };
