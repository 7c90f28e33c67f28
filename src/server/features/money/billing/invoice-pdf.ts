import { setImmediate as giveWay } from 'node:timers/promises';
import { encode } from 'uqr';
import { firstDayOf, lastDayOf } from '#contract/days.ts';
import { spacedIban, spacedSiret } from '#contract/features/identity/centers/rules.ts';
import { transferCode } from '#contract/features/money/billing/rules.ts';
import { cents, toEuros, type Cents } from '#contract/money.ts';
import { drawFooters, inks, printable, renderPdf, type Pdf } from '#server/platform/pdf.ts';
import type { Party } from './document.ts';
import { drawDays } from './invoice-days.ts';
import { drawLines } from './invoice-lines.ts';
import type { Invoice } from './ledger.ts';
import { french, money } from './letters.ts';
import { toPayOn } from './rules.ts';

const left = 52;
const right = 543;
const middle = 320;

const titles = { invoice: 'Facture', credit_note: 'Avoir' };

function drawHeading(pdf: Pdf, invoice: Invoice, isDemo: boolean): void {
  pdf.rect(0, 0, pdf.page.width, 10).fill(inks.brand);
  pdf.font('bold').fontSize(26).fillColor(inks.brand).text(titles[invoice.kind], left, 48);
  pdf.fontSize(13).fillColor(inks.text).text(`N° ${invoice.number}`);
  if (isDemo)
    pdf.font('regular').fontSize(10).fillColor(inks.quiet).text('Démonstration : document sans valeur');

  const facts: [string, string][] = [
    ['Date d’émission', french.date(invoice.issuedOn)],
    ['Période', `du ${french.date(firstDayOf(invoice.month))} au ${french.date(lastDayOf(invoice.month))}`],
  ];
  if (invoice.kind === 'invoice')
    facts.push(['Date d’échéance', french.date(invoice.debitOn ?? invoice.dueOn)]);
  pdf.font('regular').fontSize(9.5);
  for (const [index, [label, value]] of facts.entries()) {
    const y = 58 + index * 16;
    pdf.fillColor(inks.quiet).text(label, middle, y, { lineBreak: false });
    pdf.fillColor(inks.text).text(value, middle, y, { width: right - middle, align: 'right' });
  }
}

/** Gives the height at which it ends. */
function drawParty(pdf: Pdf, x: number, label: string, party: Party, more: (string | null)[] = []): number {
  const box = { width: right - middle };
  pdf.font('regular').fontSize(9).fillColor(inks.quiet).text(label, x, 146, box);
  pdf.font('bold').fontSize(12).fillColor(inks.text).text(printable(pdf, party.name).text, box);
  pdf.font('regular').fontSize(10);
  for (const line of [...party.addressLines, ...more]) if (line) pdf.text(printable(pdf, line).text, box);
  return pdf.y;
}

/** The sentence in bold beside the total, and the lines under it. */
function termsOf({
  number,
  total,
  dueOn,
  issuedOn,
  debitOn,
  debitAmount,
  document,
}: Invoice): [string, ...string[]] {
  const { cancels, replaces, paidBefore = cents(0), earlierBalance, issuer, mandate } = document;
  if (cancels) return [`Annule la facture ${cancels.number} du ${french.date(cancels.issuedOn)}`];
  const owed = toPayOn({ total, document });
  const lead = paidBefore !== 0 ? `Reste à payer : ${money(owed)},` : 'À régler';
  const credit = earlierBalance === undefined ? 'Trop-perçu' : 'Solde';
  const hasRest = debitAmount !== null && owed > debitAmount;
  const iban = (!mandate || hasRest) && issuer.iban;
  const lines = [
    !mandate && (earlierBalance ?? 0) > 0 && owed > 0 && 'Les autres factures gardent leur échéance.',
    paidBefore > 0 && `Déjà réglé au ${french.date(issuedOn)} : ${money(paidBefore)}`,
    paidBefore < 0 && `Déjà remboursé au ${french.date(issuedOn)} : ${money(cents(-paidBefore))}`,
    owed < 0 && `${credit} en votre faveur : ${money(cents(-owed))}`,
    mandate && `Compte ${mandate.iban}, ICS ${mandate.ics}`,
    mandate && `Mandat ${mandate.rum}`,
    debitAmount !== null && owed < debitAmount && 'Le surplus sera porté à votre crédit.',
    hasRest &&
      'Le reste peut être prélevé lui aussi, après un avis séparé. Prévenez-nous si vous le réglez par virement.',
    iban && `IBAN ${spacedIban(iban)}`,
    iban && `Référence du virement : ${number}`,
    replaces && `Remplace la facture ${replaces.number}, annulée par l’avoir ${replaces.creditNote}`,
  ];
  const debit =
    debitOn && debitAmount && `${money(debitAmount)} seront prélevés le ${french.longDate(debitOn)}`;
  return [
    debit || (owed > 0 ? `${lead} au plus tard le ${french.longDate(dueOn)}` : 'Rien à régler'),
    ...lines.filter((line) => typeof line === 'string'),
  ];
}

/** The amounts above the band, then the one in it. */
function totalsOf({ kind, total, document }: Invoice): { rows: [string, Cents][]; band: [string, Cents] } {
  const { paidBefore, earlierBalance, replaces } = document;
  const rows: [string, Cents][] = [
    ['Total HT', total],
    ['TVA', cents(0)],
  ];
  if (kind === 'credit_note') return { rows, band: ['Total de l’avoir', total] };
  if (earlierBalance === undefined)
    return { rows, band: [paidBefore || total < 0 ? 'Total de la facture' : 'Total à payer', total] };
  rows.push(['Total de la facture', total]);
  if (paidBefore) rows.push([paidBefore > 0 ? 'Déjà réglé' : 'Déjà remboursé', cents(-paidBefore)]);
  rows.push([replaces ? 'Solde des autres mois' : 'Solde antérieur', earlierBalance]);
  return { rows, band: ['Total à payer', cents(Math.max(0, toPayOn({ total, document })))] };
}

function drawTotal(pdf: Pdf, invoice: Invoice): void {
  const { document } = invoice;
  const { rows, band } = totalsOf(invoice);
  const bandTop = rows.length * 17 + 6;
  const [lead, ...terms] = termsOf(invoice);
  const notes = { width: middle - left - 24 };
  const vatWording = printable(pdf, document.vatWording).text;
  const termsHeight = pdf
    .font('regular')
    .fontSize(9.5)
    .heightOfString([lead, ...terms, vatWording].join('\n'), notes);
  if (pdf.y + 18 + Math.max(bandTop + 36, termsHeight + 24) > pdf.page.maxY()) pdf.addPage();

  const top = pdf.y + 18;
  const column = { width: right - middle - 24, align: 'right' } as const;
  function drawAmount(label: string, amount: string, y: number): void {
    pdf.text(label, middle + 12, y, { lineBreak: false }).text(amount, middle + 12, y, column);
  }
  pdf.fontSize(10).fillColor(inks.text);
  for (const [index, [label, amount]] of rows.entries()) drawAmount(label, money(amount), top + index * 17);
  pdf.roundedRect(middle, top + bandTop, right - middle, 36, 8).fill(inks.brand);
  pdf.font('bold').fontSize(12).fillColor('#ffffff');
  drawAmount(band[0], money(band[1]), top + bandTop + 10);

  pdf.fontSize(10).fillColor(inks.text).text(lead, left, top, notes).font('regular').fontSize(9.5);
  for (const line of terms) pdf.text(line, notes);
  pdf.fontSize(9).fillColor(inks.quiet).moveDown(0.4).text(vatWording, notes);
  pdf.y = Math.max(pdf.y, top + bandTop + 36);
}

const codeSize = 72;

function drawTransferCode(pdf: Pdf, invoice: Invoice): void {
  const { name, iban } = invoice.document.issuer;
  const owed = toPayOn(invoice);
  if (
    invoice.kind !== 'invoice' ||
    !invoice.document.hasTransferCode ||
    invoice.debitOn ||
    !iban ||
    owed <= 0
  )
    return;
  const { data, size } = encode(
    transferCode({ name, iban, amount: toEuros(owed), reference: invoice.number }),
    { ecc: 'M', border: 0 },
  );
  if (pdf.y + 12 + codeSize > pdf.page.maxY()) pdf.addPage();
  const top = pdf.y + 12;
  const dot = codeSize / size;
  for (const [y, row] of data.entries())
    for (const [x, isDark] of row.entries()) if (isDark) pdf.rect(left + x * dot, top + y * dot, dot, dot);
  pdf.fill('#000000');
  pdf
    .font('regular')
    .fontSize(9)
    .fillColor(inks.quiet)
    .text(
      'Scannez ce code avec votre application bancaire pour préparer le virement.',
      left + codeSize + 12,
      top + 24,
      { width: 170 },
    );
  pdf.y = top + codeSize;
}

/** Draws an invoice or a credit note from what was frozen when it was issued, so it always comes out the same. */
export function renderInvoice(invoice: Invoice, { isDemo }: { isDemo: boolean }): Promise<Buffer> {
  const { kind, number, document } = invoice;
  const { issuer, billedTo } = document;
  const siret = issuer.siret && `SIRET ${spacedSiret(issuer.siret)}`;
  const title = `${titles[kind]} ${number}`;
  const [from, to] =
    kind === 'invoice' ? (['Émise par', 'Adressée à'] as const) : (['Émis par', 'Adressé à'] as const);

  return renderPdf({ title, author: issuer.name, date: invoice.issuedAt }, async (pdf) => {
    // Drawing holds the thread, so other calls get it back between the parts.
    await giveWay();
    drawHeading(pdf, invoice, isDemo);
    await giveWay();
    const issuerEnd = drawParty(pdf, left, from, issuer, [siret, issuer.phone, issuer.email]);
    pdf.y = Math.max(issuerEnd, drawParty(pdf, middle, to, billedTo)) + 30;
    await giveWay();
    drawLines(pdf, document);
    await giveWay();
    drawTotal(pdf, invoice);
    await giveWay();
    drawTransferCode(pdf, invoice);
    await giveWay();
    if (kind === 'invoice') drawDays(pdf, document);
    await giveWay();
    drawFooters(pdf, (page, pages) => `${title} · page ${page} sur ${pages}`);
  });
}

export function invoiceFileName({ kind, month, document }: Invoice): string {
  return `${titles[kind].toLowerCase()}-${month}-${document.billedTo.lastName}.pdf`;
}

export async function attachmentsOf(documents: Invoice[], center: { isDemo: boolean }) {
  const attachments = [];
  for (const invoice of documents) {
    const content = await renderInvoice(invoice, center);
    attachments.push({ filename: invoiceFileName(invoice), contentType: 'application/pdf', content });
  }
  return attachments;
}
