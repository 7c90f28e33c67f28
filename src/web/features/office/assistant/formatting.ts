/* The little Markdown that models write. The result is data, never HTML, and has no link or image. */

export interface Span {
  text: string;
  style?: 'strong' | 'em';
}

export interface Line {
  /** A bullet or a number, for an item of a list. */
  marker?: string;
  isNested: boolean;
  spans: Span[];
}

export interface Table {
  /** The first row holds the headings. */
  rows: Span[][][];
}

function spansOf(line: string): Span[] {
  return line
    .split(/(\*\*[^*]+\*\*|\B\*[^*\s](?:[^*]*[^*\s])?\*\B)/)
    .map((text, index): Span => {
      if (index % 2 === 0) return { text };
      return { text: text.replaceAll('*', ''), style: text.startsWith('**') ? 'strong' : 'em' };
    })
    .filter(({ text }) => text !== '');
}

function lineOf(line: string): Line {
  const [, heading] = /^#{1,6} +(.+)/.exec(line) ?? [];
  if (heading) return { isNested: false, spans: [{ text: heading.replaceAll('**', ''), style: 'strong' }] };
  const [, indent = '', marker, text = ''] = /^(\s*)(?:([-*•]|\d{1,2}[.)]) +)?(.*)/s.exec(line) ?? [];
  return { marker: marker?.replace(/[-*]/, '•'), isNested: indent.length >= 2, spans: spansOf(text) };
}

const cellsOf = (row: string) =>
  row
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((cell) => spansOf(cell.trim()));
const isRule = (line = '') => line.includes('|') && /^[\s|:]*-[\s|:-]*$/.test(line);

/** A table starts with its headings over a rule, and runs while its lines have bars. */
function blocksOf(lines: string[]): (Line[] | Table)[] {
  const start = lines.findIndex((line, index) => line.includes('|') && isRule(lines[index + 1]));
  if (start < 0) return lines.length > 0 ? [lines.map(lineOf)] : [];
  const after = lines.findIndex((line, index) => index > start && !line.includes('|'));
  const end = after < 0 ? lines.length : after;
  const rows = lines.slice(start, end).toSpliced(1, 1).map(cellsOf);
  return [...blocksOf(lines.slice(0, start)), { rows }, ...blocksOf(lines.slice(end))];
}

/** Tables, and paragraphs as lists of lines. */
export function formatReply(text: string): (Line[] | Table)[] {
  return text
    .split(/\n\s*\n/)
    .flatMap((paragraph) =>
      blocksOf(paragraph.split('\n').filter((line) => !/^\s*(-{3,}|```\w*)?\s*$/.test(line))),
    );
}

/** The same without its marks, to paste into a report or a post. */
export function plainReply(text: string): string {
  const words = (spans: Span[]) => spans.map((span) => span.text).join('');
  const plain = ({ marker, spans }: Line) => (marker ? `${marker} ` : '') + words(spans);
  return formatReply(text)
    .map((block) =>
      ('rows' in block ? block.rows.map((row) => row.map(words).join('\t')) : block.map(plain)).join('\n'),
    )
    .join('\n\n');
}
