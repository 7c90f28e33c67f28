/** What a money field accepts: "4,15", "4.15", "1 200". */
export const amountPattern = String.raw`\s*\d[\d\s]*([.,]\d{0,2})?\s*€?\s*`;

export function parseAmount(text: string): number {
  return Number(text.replace(/[\s€]/g, '').replace(',', '.'));
}

/** An amount as it is typed in this language, to fill a money field. */
export function amountText(euros: number, language: string): string {
  const text = Number.isInteger(euros) ? String(euros) : euros.toFixed(2);
  return language === 'fr' ? text.replace('.', ',') : text;
}
