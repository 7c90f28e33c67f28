import { extractText } from 'unpdf';

/** A PDF's text, with every kind of space and line break as one plain space. */
export async function textOfPdf(bytes) {
  const { text } = await extractText(new Uint8Array(bytes), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}
