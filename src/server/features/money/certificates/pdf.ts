import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { yearOf } from '#contract/days.ts';
import { capitalise } from '#contract/format.ts';
import { minus } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { french, money } from '#server/features/money/billing/letters.ts';
import { drawFigures, drawParagraph, renderLetter, type Letter } from '#server/platform/pdf-letter.ts';
import { drawTable } from '#server/platform/pdf-table.ts';
import type { ChildCertificate } from './queries.ts';

/** Beyond this, the months go in two columns, so that a whole year keeps to one page. */
const monthsInOneColumn = 6;

function monthTable(months: ChildCertificate['months']) {
  const cells = months.map(({ month, amount }) => [
    month === openingMonth ? 'Mois antérieurs' : capitalise(french.month(month)),
    money(amount),
  ]);
  const month = { title: 'Mois d’accueil' };
  const amount = { title: 'Versé', width: 96 };
  if (cells.length <= monthsInOneColumn) return { columns: [month, amount], rows: cells };
  const half = Math.ceil(cells.length / 2);
  return {
    columns: [month, amount, { ...month, width: 150 }, amount],
    rows: cells.slice(0, half).map((first, index) => [...first, ...(cells[half + index] ?? [])]),
  };
}

export function renderCertificate(
  { payer, child, total, cesu, months }: ChildCertificate,
  year: number,
  { from, today, now }: Pick<Letter, 'from' | 'today' | 'now'>,
): Promise<Buffer> {
  const isProvisional = year >= yearOf(today);
  const subtitle = `Année ${year}${isProvisional ? `, provisoire au ${french.longDate(today)}` : ''}`;
  const to = { ...payer, name: joinName(payer) };
  const birthDate = child.birthDate ? french.longDate(child.birthDate) : 'non renseignée';

  return renderLetter({ title: 'Attestation de frais de garde', subtitle, from, to, today, now }, (pdf) => {
    drawParagraph(
      pdf,
      `La structure « ${from.name} » atteste que la somme ci-dessous lui a été versée en ${year} par ${to.name}, ` +
        `pour la garde de l’enfant ${child.name} (date de naissance : ${birthDate}).`,
    );
    drawFigures(
      pdf,
      [`Total versé en ${year}`, money(total)],
      [
        ['Dont CESU préfinancés', money(cesu)],
        ['Dont autres moyens de paiement', money(minus(total, cesu))],
      ],
    );
    const { columns, rows } = monthTable(months);
    drawTable(
      pdf,
      columns,
      rows.map((cells) => ({ cells })),
    );
    pdf.y += 14;
    drawParagraph(
      pdf,
      `Seuls comptent les règlements datés de ${year}, remboursements déduits, quel que soit le mois d’accueil. ` +
        'Les cotisations n’y figurent pas. Les aides que vous avez reçues (CMG, participation de l’employeur) ' +
        'n’en sont pas déduites. Conservez cette attestation avec votre déclaration de revenus.',
      { isSmallPrint: true },
    );
  });
}

export function certificateFileName({ payer, child }: ChildCertificate, year: number): string {
  return `attestation-${year}-${joinName(payer)}-${child.name}.pdf`;
}
