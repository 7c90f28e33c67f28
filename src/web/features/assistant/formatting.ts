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

/** Paragraphs, each a list of lines. */
export function formatReply(text: string): Line[][] {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) =>
      paragraph
        .split('\n')
        .filter((line) => !/^\s*(-{3,}|```\w*)?\s*$/.test(line))
        .map(lineOf),
    )
    .filter((lines) => lines.length > 0);
}

/** The same without its marks, to paste into a report or a post. */
export function plainReply(text: string): string {
  const plain = ({ marker, spans }: Line) =>
    (marker ? `${marker} ` : '') + spans.map((span) => span.text).join('');
  return formatReply(text)
    .map((lines) => lines.map(plain).join('\n'))
    .join('\n\n');
}
