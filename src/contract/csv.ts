export type Cell = string | number | null | undefined;

export const csvType = 'text/csv; charset=utf-8';

/** A spreadsheet would run a cell that starts like a formula. After an apostrophe it is text. */
function asText(text: string): string {
  return /^([\t\r]|\s*[=+\-@＝＋－＠])/.test(text) ? `'${text}` : text;
}

/** For csv-stringify, as French Excel reads it: a byte order mark, semicolons, and decimal commas. */
export const csvOptions = {
  bom: true,
  delimiter: ';',
  record_delimiter: 'windows',
  quoted_match: /[\r\n]/,
  cast: { string: asText, number: (value: number) => String(value).replace('.', ',') },
};
