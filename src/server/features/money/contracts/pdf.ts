import { eq } from 'drizzle-orm';
import { formatIn } from '#contract/format.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { listRules } from '#server/features/money/tariffs/rates.ts';
import { loadGuardians } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { drawFigures, drawParagraph, renderLetter } from '#server/platform/pdf-letter.ts';
import { drawTable } from '#server/platform/pdf-table.ts';
import { found } from '#server/platform/refusal.ts';
import { clausesOf, figuresOf, hoursTable, preambleOf } from './pdf-words.ts';
import { priceOn } from './pricing.ts';
import { loadContracts, loadPrices } from './queries.ts';
import { contracts } from './tables.ts';

const format = formatIn('fr');

/** Two guardians may both read it, so only a contract in one name bears an address, and none an income. */
export async function preparePdf(caller: Caller, { id }: { id: string }) {
  const { tx, center, today, now } = caller;
  const { row, child, holder } = found((await loadContracts(caller, eq(contracts.id, id)))[0]);
  const settings = only(await tx.select().from(centerSettings));
  const rules = await listRules(tx);
  const price = priceOn(await loadPrices(tx), row, row.firstDay);
  const to = holder ? { ...holder, name: joinName(holder) } : undefined;
  const guardians = (await loadGuardians(caller, child.id)).filter((it) => it.authority && !it.isArchived);
  const family = to ? [to.name] : guardians.map(({ name }) => name);
  const letter = {
    title: row.amendsId ? 'Avenant au contrat d’accueil' : 'Contrat d’accueil',
    subtitle: `Du ${format.longDate(row.firstDay)} au ${format.longDate(row.lastDay)}`,
    from: { ...center, ...settings },
    to,
    today,
    now,
    signatories: [`Pour « ${center.name} »`, ...(family.length > 0 ? family : ['Pour la famille'])],
  };

  return async (): Promise<FileAnswer> => ({
    name: `${row.amendsId ? 'avenant' : 'contrat'}-${row.firstDay}-${child.name}.pdf`,
    content: await renderLetter(letter, (pdf) => {
      drawParagraph(pdf, preambleOf(row, child, center.name, family));
      if (row.weeks.flat().length > 0) {
        drawTable(pdf, ...hoursTable(row));
        pdf.y += 14;
      }
      drawFigures(pdf, ...figuresOf(row, price));
      drawParagraph(pdf, clausesOf(row, rules).join(' '), { isSmallPrint: true });
    }),
  });
}
