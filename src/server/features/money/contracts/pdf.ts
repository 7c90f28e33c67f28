import { and, eq } from 'drizzle-orm';
import { of } from '#contract/elision.ts';
import { formatIn } from '#contract/format.ts';
import { toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { declaredOn } from '#server/features/money/psu/rules.ts';
import { listRules } from '#server/features/money/tariffs/rates.ts';
import { type StillHolds, type Frozen, loadGuardians } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { drawFigures, drawParagraph, renderLetter } from '#server/platform/pdf-letter.ts';
import { drawTable } from '#server/platform/pdf-table.ts';
import { found } from '#server/platform/refusal.ts';
import { noSignerWithAuthority } from './messages.ts';
import { clausesOf, endClause, figuresOf, hoursTable, preambleOf } from './pdf-words.ts';
import { paysContract } from './policy.ts';
import { priceOn, type Prices } from './pricing.ts';
import { loadContracts, loadPrices } from './queries.ts';
import { contracts, type ContractRow } from './tables.ts';

const format = formatIn('fr');

/** An income is given only on a paper that nobody but its household reads. */
function basisOf({ psu }: Prices, row: ContractRow, readerIds: string[]): string[] {
  if (row.tariff !== 'psu' || row.hourlyRate !== null) return [];
  if (row.isPlaced)
    return ['Base du tarif : le plancher du barème national, au taux d’effort pour un enfant.'];
  const household = row.parentId ?? row.householdParentId;
  const declared = household ? declaredOn(psu, household, row.firstDay) : undefined;
  if (!declared || declared.monthlyResources === null)
    return ['Base du tarif : le plafond du barème national, faute de ressources connues.'];
  if (readerIds.length !== 1 || readerIds[0] !== household)
    return ['Base du tarif : le barème national, appliqué aux ressources déclarées par le foyer.'];
  const { monthlyResources, children, disabledChildren } = declared;
  const disabled = disabledChildren > 0 ? `, dont ${disabledChildren} en situation de handicap` : '';
  return [
    `Base du tarif : le barème national, pour ${format.money(toEuros(monthlyResources))} de ressources mensuelles et ${children} enfant${children > 1 ? 's' : ''} à charge${disabled}.`,
  ];
}

/** Those who sign in the product: the holder, or else the guardians who pay, since a price tells of an income. */
export async function signersOf(caller: Caller, row: ContractRow) {
  const signers = [];
  for (const guardian of await loadGuardians(caller, row.childId)) {
    const asGuardian = { ...caller, actor: { ...caller.actor, parentId: guardian.parentId } };
    if (
      !guardian.isArchived &&
      (await caller.tx.$count(contracts, and(eq(contracts.id, row.id), paysContract(asGuardian))))
    )
      signers.push(guardian);
  }
  return signers;
}

/** Only a contract in one name bears an address. With `signers`, it is the one that is frozen for them. */
async function composeContract(caller: Caller, id: string, signers?: { parentId: string; name: string }[]) {
  const { tx, center, today, now } = caller;
  const { row, child, holder } = found((await loadContracts(caller, eq(contracts.id, id)))[0]);
  const settings = only(await tx.select().from(centerSettings));
  const rules = await listRules(tx);
  const prices = await loadPrices(tx);
  const price = priceOn(prices, row, row.firstDay);
  const to = holder ? { ...holder, name: joinName(holder) } : undefined;
  const guardians = (await loadGuardians(caller, child.id)).filter((it) => it.authority && !it.isArchived);
  const family = (signers ?? (to ? [to] : guardians)).map(({ name }) => name);
  const letter = {
    title: row.amendsId ? 'Avenant au contrat d’accueil' : 'Contrat d’accueil',
    subtitle: `Du ${format.longDate(row.firstDay)} au ${format.longDate(row.lastDay)}`,
    from: { ...center, ...settings },
    to,
    today,
    now,
    signatories: [`Pour « ${center.name} »`, ...(family.length > 0 ? family : ['Pour la famille'])],
  };

  const preamble = preambleOf(row, child, center.name, family);
  const [columns, hours] = hoursTable(row);
  const [main, details] = figuresOf(row, price);
  const basis = basisOf(prices, row, signers?.map(({ parentId }) => parentId) ?? [row.parentId ?? '']);
  const clauses = [
    ...basis,
    clausesOf(row, rules).join(' '),
    ...(settings.contractClauses?.split(/\n+/) ?? []),
  ];
  const hasHours = row.weeks.flat().length > 0;
  const hoursLines = hasHours
    ? hours.map(({ cells }) =>
        cells
          .map((cell, rank) =>
            rank > 0 && columns.length > 2 && cell
              ? `${columns[rank]?.title} : ${cell.replaceAll('–\n', '–').replaceAll('\n', ', ')}`
              : cell,
          )
          .filter((_, rank) => cells[rank] && cells[rank] !== '–')
          .join('\n'),
      )
    : [];

  const terms = [
    letter.subtitle,
    preamble,
    endClause(row) || '',
    ...hoursLines,
    [main, ...details].map((line) => line.join(' : ')).join('\n'),
    ...basis,
  ].filter(Boolean);
  return {
    name: `${row.amendsId ? 'avenant' : 'contrat'}-${row.firstDay}-${child.name}.pdf`,
    title: `${letter.title} ${of(child.name)}, ${format.longDate(row.firstDay)}`,
    terms,
    paragraphs: [...terms, ...clauses.filter((clause) => !terms.includes(clause))],
    render: () =>
      renderLetter(letter, (pdf) => {
        drawParagraph(pdf, preamble);
        if (hasHours) {
          drawTable(pdf, columns, hours);
          pdf.y += 14;
        }
        drawFigures(pdf, main, details);
        for (const clause of clauses) drawParagraph(pdf, clause, { isSmallPrint: true });
      }),
  };
}

export async function preparePdf(caller: Caller, { id }: { id: string }) {
  const { name, render } = await composeContract(caller, id);
  return async (): Promise<FileAnswer> => ({ name, content: await render() });
}

/** Gives the function that draws what is to be signed. */
export async function prepareFrozen(caller: Caller, id: string) {
  const row = found((await caller.tx.select().from(contracts).where(eq(contracts.id, id)))[0]);
  const signers = await signersOf(caller, row);
  if (signers.length > 0 && !signers.some(({ authority }) => authority)) throw noSignerWithAuthority();
  const { title, paragraphs, render } = await composeContract(caller, id, signers);
  return async (): Promise<Frozen> => ({
    subjectId: id,
    childId: row.childId,
    title,
    paragraphs,
    signers,
    pdf: await render(),
  });
}

/** The dates, hours, price and signers must be today's. The clauses stay as they were sent. */
export const stillHolds: StillHolds = async (caller, { subjectId, paragraphs, signerIds }) => {
  const [contract] = await loadContracts(caller, eq(contracts.id, subjectId));
  if (!contract) return false;
  const signers = await signersOf(caller, contract.row);
  if (signers.length !== signerIds.length || signers.some(({ parentId }) => !signerIds.includes(parentId)))
    return false;
  return (await composeContract(caller, subjectId, signers)).terms.every(
    (term, rank) => term === paragraphs[rank],
  );
};
