import { ageInMonths, lastDayOf, type Month } from '#contract/days.ts';
import { cmgLimits, type CmgWarning } from '#contract/features/money/allowances/rules.ts';
import { capitalise } from '#contract/format.ts';
import { toHours } from '#contract/hours.ts';
import { joinName } from '#contract/names.ts';
import { french, money } from '#server/features/money/billing/letters.ts';
import { drawFigures, drawParagraph, renderLetter, type Letter } from '#server/platform/pdf-letter.ts';
import { drawTable, type TableRow } from '#server/platform/pdf-table.ts';
import { printable, type Pdf } from '#server/platform/pdf.ts';
import type { ChildAttestation } from './cmg-queries.ts';

const hoursOf = (minutes: number) => `${french.number(toHours(minutes))} h`;

const warningTexts: Record<CmgWarning, string> = {
  price_too_high: `Attention : le CMG n’est pas versé quand le tarif dépasse ${money(cmgLimits.hourlyRate)} de l’heure.`,
  too_few_hours: `Attention : le CMG n’est pas versé pour moins de ${cmgLimits.hours} heures d’accueil dans le mois.`,
};

const invoicedHours =
  'Les heures sont celles de la facture : mensualité ou régularisation, plus les heures supplémentaires, moins les déductions.';
const spreadHours =
  'Les heures et le coût du contrat sont répartis selon l’accueil de chaque mois. Sur l’ensemble du contrat, leur total est celui des factures.';

/** The child's age on the month's last day. */
function ageOf({ birthDate, statedAge }: ChildAttestation['child'], month: Month): string {
  const years = (count: number) => `${count} an${count > 1 ? 's' : ''}`;
  if (!birthDate) return statedAge === null ? 'âge non renseigné' : `âge déclaré : ${years(statedAge)}`;
  const months = Math.max(0, ageInMonths(birthDate, lastDayOf(month)));
  const age = months < 24 ? `${months} mois` : years(Math.floor(months / 12));
  return `${age}, date de naissance : ${french.longDate(birthDate)}`;
}

function rowsOf(pdf: Pdf, { hours, adjustments }: ChildAttestation): TableRow[] {
  return [
    ...hours.map(({ minutes, rate, amount, share }) => ({
      cells: ['Accueil', hoursOf(minutes), money(rate), money(amount)],
      note: share < 100 ? `Dont ${french.percent(share)} à la charge du destinataire` : undefined,
    })),
    ...adjustments.map(({ reason, amount }) => ({
      cells: [printable(pdf, reason).text, '', '', money(amount)],
    })),
  ];
}

export function renderAttestation(
  attestation: ChildAttestation,
  heading: Pick<Letter, 'from' | 'today' | 'now'>,
): Promise<Buffer> {
  const { month, invoiceNumber, payer, child, minutes, cost, isSpread, warnings } = attestation;
  const to = { ...payer, name: joinName(payer) };
  const subtitle = `Complément de libre choix du mode de garde (CMG) · ${capitalise(french.month(month))}`;

  return renderLetter({ title: 'Attestation mensuelle', subtitle, to, ...heading }, (pdf) => {
    drawParagraph(
      pdf,
      `La structure « ${heading.from.name} » atteste avoir facturé à ${to.name} l’accueil de l’enfant ` +
        `${child.name} (${ageOf(child, month)}) en ${french.month(month)}, comme suit.`,
    );
    drawFigures(
      pdf,
      ['Coût du mois', money(cost)],
      [
        ['Heures facturées', hoursOf(minutes)],
        ['Facture', invoiceNumber],
      ],
    );
    drawTable(
      pdf,
      [
        { title: 'Détail' },
        { title: 'Heures', width: 80 },
        { title: 'Tarif horaire', width: 90 },
        { title: 'Montant', width: 96 },
      ],
      rowsOf(pdf, attestation),
    );
    pdf.y += 14;
    for (const warning of warnings) drawParagraph(pdf, warningTexts[warning]);
    drawParagraph(
      pdf,
      `${isSpread ? spreadHours : invoicedHours} Seule la CAF ou la MSA décide du droit au CMG et de son montant.`,
      { isSmallPrint: true },
    );
  });
}

export function attestationFileName({ month, payer, child }: ChildAttestation): string {
  return `attestation-cmg-${month}-${joinName(payer)}-${child.name}.pdf`;
}
