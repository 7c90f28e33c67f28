import type { Day } from '#contract/days.ts';
import { spacedSiret } from '#contract/features/identity/centers/rules.ts';
import { formatIn } from '#contract/format.ts';
import { drawFooters, inks, printable, renderPdf, type Pdf } from './pdf.ts';

/* The layout of a document in which a centre states something: a certificate, a receipt. In French. */

type Correspondent = { name: string } & Record<'address' | 'postalCode' | 'city' | 'country', string | null>;

export interface Letter {
  title: string;
  subtitle: string;
  from: Correspondent & Record<'siret' | 'phone' | 'email', string | null> & { isDemo: boolean };
  to?: Correspondent;
  /** The day that it bears, and the instant that the file does. */
  today: Day;
  now: Date;
  /** Those who sign it by hand, each of whom gets a box. */
  signatories?: string[];
}

const left = 52;
const right = 543;
const middle = 320;
const fullWidth = { width: right - left };

function drawParty(pdf: Pdf, x: number, label: string, party: Correspondent, more: (string | null)[] = []) {
  const { name, address, postalCode, city, country } = party;
  const town = [postalCode, city].filter(Boolean).join(' ');
  const abroad = country?.toLowerCase() === 'france' ? null : country;
  const box = { width: right - middle };
  pdf.font('regular').fontSize(9).fillColor(inks.quiet).text(label, x, 128, box);
  pdf.font('bold').fontSize(12).fillColor(inks.text).text(printable(pdf, name).text, box);
  pdf.font('regular').fontSize(10);
  for (const line of [address, town, abroad, ...more]) if (line) pdf.text(printable(pdf, line).text, box);
  return pdf.y;
}

function makeRoom(pdf: Pdf, height: number): void {
  if (pdf.y + height > pdf.page.maxY()) pdf.addPage();
}

export function drawParagraph(pdf: Pdf, text: string, { isSmallPrint = false } = {}): void {
  pdf
    .font('regular')
    .fontSize(isSmallPrint ? 9 : 11)
    .fillColor(isSmallPrint ? inks.quiet : inks.text);
  pdf.text(printable(pdf, text).text, left, pdf.y, { ...fullWidth, lineGap: 2 });
  pdf.y += isSmallPrint ? 4 : 14;
}

/** The figure that the reader came for, in a band, with what it is made of under it. */
export function drawFigures(pdf: Pdf, main: [string, string], details: [string, string][] = []): void {
  makeRoom(pdf, 56 + details.length * 19);
  function line([label, value]: [string, string], y: number): void {
    pdf.text(label, left + 14, y, { lineBreak: false });
    pdf.text(value, left, y, { width: right - left - 14, align: 'right' });
  }
  const top = pdf.y;
  pdf.roundedRect(left, top, right - left, 40, 8).fill(inks.brand);
  pdf.font('bold').fontSize(13).fillColor('#ffffff');
  line(main, top + 11);
  pdf.font('regular').fontSize(10).fillColor(inks.text);
  for (const [index, detail] of details.entries()) line(detail, top + 49 + index * 19);
  pdf.y = top + 60 + details.length * 19;
}

export function drawSignatures(pdf: Pdf, names: string[]): void {
  const perRow = Math.min(names.length, 3);
  const gap = 10;
  const height = 56;
  const width = (right - left - gap * (perRow - 1)) / perRow;
  for (let first = 0; first < names.length; first += perRow) {
    makeRoom(pdf, height + gap);
    const top = pdf.y + gap;
    for (const [index, name] of names.slice(first, first + perRow).entries()) {
      const x = left + index * (width + gap);
      pdf.roundedRect(x, top, width, height, 8).lineWidth(0.5).stroke(inks.rule);
      pdf.font('regular').fontSize(9).fillColor(inks.quiet);
      pdf.text(printable(pdf, name).text, x + 8, top + 6, { width: width - 16, height: 40, ellipsis: true });
    }
    pdf.y = top + height;
  }
}

export function renderLetter(letter: Letter, drawBody: (pdf: Pdf) => void): Promise<Buffer> {
  const { title, subtitle, from, to, today, now, signatories } = letter;
  return renderPdf({ title: `${title} · ${subtitle}`, author: from.name, date: now }, (pdf) => {
    pdf.rect(0, 0, pdf.page.width, 10).fill(inks.brand);
    pdf.font('bold').fontSize(26).fillColor(inks.brand).text(title, left, 48);
    pdf.fontSize(13).fillColor(inks.text).text(subtitle);
    pdf.font('regular').fontSize(10).fillColor(inks.quiet);
    if (from.isDemo) pdf.text('Démonstration : document sans valeur');

    const siret = from.siret && `SIRET ${spacedSiret(from.siret)}`;
    const fromEnd = drawParty(pdf, left, 'Structure', from, [siret, from.phone, from.email]);
    pdf.y = Math.max(fromEnd, to ? drawParty(pdf, middle, 'Destinataire', to) : 0) + 22;
    drawBody(pdf);

    makeRoom(pdf, signatories ? 92 : 38);
    const place = from.city ? ` à ${printable(pdf, from.city).text},` : '';
    pdf.font('regular').fontSize(10).fillColor(inks.text);
    pdf.text(`Fait${place} le ${formatIn('fr').longDate(today)}`, left, pdf.y + 10, {
      ...fullWidth,
      align: 'right',
    });
    if (signatories) drawSignatures(pdf, signatories);
    else pdf.font('bold').text(printable(pdf, from.name).text, { ...fullWidth, align: 'right' });
    drawFooters(pdf, (page, pages) => `${title} · ${subtitle} · page ${page} sur ${pages}`);
  });
}
