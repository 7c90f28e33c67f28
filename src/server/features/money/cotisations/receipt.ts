import { formatIn } from '#contract/format.ts';
import type { Caller } from '#server/access/actor.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { drawFigures, drawParagraph, renderLetter } from '#server/platform/pdf-letter.ts';
import { findCotisation } from './history.ts';

const format = formatIn('fr');

export async function prepareReceipt(caller: Caller, { id }: { id: string }) {
  const { tx, center, today, now } = caller;
  const { kind, member, amount, paidOn, validUntil } = await findCotisation(caller, id);
  const from = { ...center, ...only(await tx.select().from(centerSettings)) };
  const letter = {
    title: 'Reçu de cotisation',
    subtitle: `Réf. ${id.slice(0, 8).toUpperCase()}`,
    from,
    today,
    now,
  };
  const fee =
    kind === 'child' ? 'la cotisation annuelle pour l’enfant' : 'la cotisation mensuelle versée par';

  return async (): Promise<FileAnswer> => ({
    name: `recu-cotisation-${paidOn}-${member.name}.pdf`,
    content: await renderLetter(letter, (pdf) => {
      drawParagraph(pdf, `La structure « ${center.name} » atteste avoir reçu ${fee} ${member.name}.`);
      drawFigures(
        pdf,
        ['Montant reçu', format.money(amount)],
        [
          ['Date du règlement', format.longDate(paidOn)],
          ['Valable jusqu’au', format.longDate(validUntil)],
        ],
      );
      drawParagraph(
        pdf,
        'Ce reçu n’est pas un reçu fiscal. La cotisation ne figure pas sur l’attestation de frais de garde.',
        {
          isSmallPrint: true,
        },
      );
    }),
  });
}
