import { firstDayOf, lastDayOf } from '#contract/days.ts';
import { spacedSiret } from '#contract/features/centers/rules.ts';
import { formatIn } from '#contract/format.ts';
import { cents, toEuros, type Cents } from '#contract/money.ts';
import { chargeOf } from '#server/features/tariffs/rules.ts';
import { drawFooters, inks, renderPdf, type Pdf } from '#server/platform/pdf.ts';
import { drawTable, type TableRow } from '#server/platform/pdf-table.ts';
import type { ChildPart, Party } from './document.ts';
import type { Invoice } from './ledger.ts';

// An invoice is in French, whatever its reader's language.
const format = formatIn('fr');
const money = (amount: Cents) => format.money(toEuros(amount));

const [left, right, middle] = [52, 543, 320];

function drawHeading(pdf: Pdf, invoice: Invoice, isDemo: boolean): void {
  pdf.rect(0, 0, pdf.page.width, 10).fill(inks.brand);
  pdf.font('bold').fontSize(26).fillColor(inks.brand).text('Facture', left, 48);
  pdf.fontSize(13).fillColor(inks.text).text(`N° ${invoice.number}`);
  if (isDemo)
    pdf.font('regular').fontSize(10).fillColor(inks.quiet).text('Démonstration : document sans valeur');

  const facts = [
    ['Date d’émission', format.date(invoice.issuedOn)],
    ['Période', `du ${format.date(firstDayOf(invoice.month))} au ${format.date(lastDayOf(invoice.month))}`],
    ['Date d’échéance', format.date(invoice.dueOn)],
  ] as const;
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
  pdf.font('bold').fontSize(12).fillColor(inks.text).text(party.name, box);
  pdf.font('regular').fontSize(10);
  for (const line of [...party.addressLines, ...more]) if (line) pdf.text(line, box);
  return pdf.y;
}

function childRows({ childName, lines, share, part }: ChildPart): TableRow[] {
  const isShared = share < 100;
  const rows = lines.map(({ days, rate, subtotal }): TableRow => {
    const [first, last] = [days[0], days.at(-1)].map((day) => day && format.date(day));
    return {
      cells: [
        `Accueil de ${childName}`,
        `${days.length} ${days.length > 1 ? 'jours' : 'jour'}`,
        money(rate),
        money(subtotal),
        isShared ? '' : money(subtotal),
      ],
      note: days.length > 1 ? `du ${first} au ${last}` : `le ${first}`,
      continues: isShared,
    };
  });
  if (!isShared) return rows;
  return [
    ...rows,
    {
      cells: [`Votre part : ${format.percent(share)} de ${money(chargeOf(lines))}`, '', '', '', money(part)],
    },
  ];
}

function drawTotal(pdf: Pdf, { total, dueOn, document }: Invoice): void {
  if (pdf.y + 130 > pdf.page.maxY()) pdf.addPage();
  const top = pdf.y + 18;
  const column = { width: right - middle - 24, align: 'right' } as const;
  pdf.font('regular').fontSize(10).fillColor(inks.text);
  for (const [index, [label, amount]] of (
    [
      ['Total HT', total],
      ['TVA', cents(0)],
    ] as const
  ).entries()) {
    pdf.text(label, middle + 12, top + index * 17, { lineBreak: false });
    pdf.text(money(amount), middle + 12, top + index * 17, column);
  }
  pdf.roundedRect(middle, top + 40, right - middle, 36, 8).fill(inks.brand);
  pdf
    .font('bold')
    .fontSize(12)
    .fillColor('#ffffff')
    .text('Total à payer', middle + 12, top + 50, { lineBreak: false });
  pdf.text(money(total), middle + 12, top + 50, column);

  const notes = { width: middle - left - 24 };
  pdf
    .fontSize(10)
    .fillColor(inks.text)
    .text(`À régler au plus tard le ${format.longDate(dueOn)}`, left, top, notes);
  pdf.font('regular').fontSize(9).fillColor(inks.quiet).moveDown(0.4).text(document.vatWording, notes);
}

/** Draws only what was frozen when the invoice was issued, so it always comes out the same. */
export function renderInvoice(invoice: Invoice, { isDemo }: { isDemo: boolean }): Promise<Buffer> {
  const { issuer, billedTo, children, adjustments } = invoice.document;
  const siret = issuer.siret && `SIRET ${spacedSiret(issuer.siret)}`;

  return renderPdf(
    { title: `Facture ${invoice.number}`, author: issuer.name, date: invoice.issuedAt },
    (pdf) => {
      drawHeading(pdf, invoice, isDemo);
      const issuerEnd = drawParty(pdf, left, 'Émise par', issuer, [siret, issuer.phone, issuer.email]);
      pdf.y = Math.max(issuerEnd, drawParty(pdf, middle, 'Adressée à', billedTo)) + 30;

      drawTable(
        pdf,
        [
          { title: 'Désignation' },
          { title: 'Quantité', width: 62 },
          { title: 'Prix unitaire', width: 76 },
          { title: 'Montant', width: 76 },
          { title: 'À votre charge', width: 86 },
        ],
        [
          ...children.flatMap(childRows),
          ...adjustments.map(({ reason, childName, amount }) => ({
            cells: [reason, '1', money(amount), money(amount), money(amount)],
            note: childName,
          })),
        ],
      );
      drawTotal(pdf, invoice);
      drawFooters(pdf, (page, pages) => `Facture ${invoice.number} · page ${page} sur ${pages}`);
    },
  );
}

export function invoiceFileName({ month, document }: Invoice): string {
  return `facture-${month}-${document.billedTo.lastName}.pdf`;
}
