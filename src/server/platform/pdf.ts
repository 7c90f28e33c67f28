import { buffer } from 'node:stream/consumers';
import { readDependencyFile } from './package-files.ts';

export type Pdf = PDFKit.PDFDocument;

export const inks = { text: '#1c2b30', quiet: '#52656b', brand: '#0b5566', tint: '#eef6f8', rule: '#d9d3c8' };

/** Parsed once: a font's shaping tables take several times longer to read than a page does to draw. */
async function openFonts() {
  const { create } = await import('fontkit');
  // PDFKit takes a parsed font, though its types do not say so.
  const open = (face: string): object =>
    create(readDependencyFile(`@expo-google-fonts/noto-sans/${face}/NotoSans_${face}.ttf`));
  return { regular: open('400Regular') as Buffer, bold: open('600SemiBold') as Buffer };
}

let fonts: ReturnType<typeof openFonts> | undefined;

/**
 * Draws an A4 document. It has the fonts `regular` and `bold`, embedded because the built-in ones
 * lack most accented letters and the narrow space of French amounts.
 */
export async function renderPdf(
  { title, author, date, layout }: { title: string; author: string; date: Date; layout?: 'landscape' },
  draw: (pdf: Pdf) => void | Promise<void>,
): Promise<Buffer> {
  const { default: PdfDocument } = await import('pdfkit');
  const { regular, bold } = await (fonts ??= openFonts());
  const pdf = new PdfDocument({
    size: 'A4',
    layout,
    margins: { top: 52, right: 52, bottom: 72, left: 52 },
    bufferPages: true,
    displayTitle: true,
    info: { Title: title, Author: author, Creator: 'Frimousse', CreationDate: date },
  });
  pdf.registerFont('regular', regular).registerFont('bold', bold);
  await draw(pdf.font('regular').fontSize(10).fillColor(inks.text));
  pdf.end();
  return buffer(pdf);
}

const beyondLatin = /[^\n -~\u00a0-\u017f]/gu;
const emojiPart = /[\p{Extended_Pictographic}\p{Emoji_Component}]/u;

/** PDFKit measures a word that overflows again at each line, which takes seconds for thousands of letters. */
function withShortWords(text: string): string {
  return text.replace(/ {20,}/g, ' ').replace(/[^\n ]{80}(?=[^\n ])/gu, '$&\n');
}

/**
 * A user's text, as the fonts can draw it. An emoji is left out, and any other character that they
 * lack becomes U+FFFD. `isWhole` is false when either happened, so that the document can say so.
 */
export function printable(pdf: Pdf, text: string): { text: string; isWhole: boolean } {
  // PDFKit has no public way to ask, and draws an empty box for a missing glyph.
  const { font } = Reflect.get(pdf, '_font') as { font: { hasGlyphForCodePoint: (code: number) => boolean } };
  let isWhole = true;
  function replace(character: string): string {
    if (/[\p{Cf}\p{Variation_Selector}]/u.test(character)) return '';
    if (/[\s\p{Cc}]/u.test(character)) return character === '\u202f' ? character : ' ';
    if (font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)) return character;
    isWhole = false;
    return emojiPart.test(character) ? '' : '\ufffd';
  }
  const drawn = text.replace(/\r\n?/g, '\n').replace(beyondLatin, replace);
  return { text: withShortWords(drawn), isWhole };
}

/** Writes one centred line at the foot of every page. Call it once all the pages exist. */
export function drawFooters(pdf: Pdf, textOf: (page: number, pages: number) => string): void {
  const { count } = pdf.bufferedPageRange();
  for (let index = 0; index < count; index++) {
    pdf.switchToPage(index);
    const { width, height, margins } = pdf.page;
    const box = { width: width - margins.left - margins.right, height: 24, align: 'center' } as const;
    pdf.font('regular').fontSize(8).fillColor(inks.quiet);
    pdf.text(textOf(index + 1, count), margins.left, height - 50, box);
  }
}
