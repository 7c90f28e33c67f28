import { randomUUID } from 'node:crypto';
import { and, desc, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import { maskedIban } from '#contract/features/identity/centers/rules.ts';
import type * as api from '#contract/features/money/debits/endpoints.ts';
import { lapsesOn, mandateTerms } from '#contract/features/money/debits/rules.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { loadSettings, type Settings } from '#server/features/identity/index.ts';
import { holdAccounts } from '#server/features/money/billing/account-queries.ts';
import { addressLines } from '#server/features/money/billing/rules.ts';
import { signAtOnce, type Frozen, loadParentsById } from '#server/features/people/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { signedDocuments } from '#server/features/people/signing/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import { drawParagraph, renderLetter } from '#server/platform/pdf-letter.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { is } from '#server/platform/sheets.ts';
import {
  badRum,
  bicNeeded,
  notACreditor,
  notYet,
  outsideSepa,
  realIbanInDemo,
  rumTaken,
} from './messages.ts';
import { bankReference, isIdentifier, isOutsideEea, isSepaAccount } from './sepa.ts';
import { mandates } from './tables.ts';

export const readsMandate = ({ actor }: Caller) =>
  actor.managesMoney ? undefined : is(mandates.parentId, actor.parentId);

export async function findMandates(caller: Caller, which?: SQL): Promise<api.Mandate[]> {
  const rows = await caller.tx
    .select({
      mandate: mandates,
      payer: { firstName: parents.firstName, lastName: parents.lastName },
      documentId: signedDocuments.id,
    })
    .from(mandates)
    .innerJoin(parents, eq(parents.id, mandates.parentId))
    .leftJoin(signedDocuments, eq(signedDocuments.subjectId, mandates.id))
    .where(and(readsMandate(caller), isNull(parents.erasedAt), which))
    .orderBy(sql`${mandates.revokedOn} is not null`, desc(mandates.createdAt));
  return rows.map(({ mandate: { iban, ...mandate }, payer, documentId }) => ({
    ...mandate,
    name: joinName(payer),
    iban: mandate.parentId === caller.actor.parentId ? (iban ?? '') : maskedIban(iban ?? ''),
    state: mandate.revokedOn ? 'revoked' : lapsesOn(mandate) < caller.today ? 'lapsed' : 'active',
    documentId,
  }));
}

export const describeMandate = async (caller: Caller, id: string) =>
  only(await findMandates(caller, eq(mandates.id, id)));

export async function revokeMandates({ tx, today }: Scope, which: SQL): Promise<void> {
  await holdAccounts(tx);
  await tx
    .update(mandates)
    .set({ revokedOn: today })
    .where(and(which, isNull(mandates.revokedOn)));
}

const rumOf = (id: string) => `FRM-${bankReference(id).slice(0, 16)}`;

function checkAccount({ iban, bic }: { iban: string; bic?: string | null }): void {
  if (!isSepaAccount(iban)) throw outsideSepa();
  if (isOutsideEea(iban) && !bic) throw bicNeeded();
}

export async function enterMandate(
  scope: Scope,
  input: Input<typeof api.enterMandate>,
  id: string = randomUUID(),
): Promise<string> {
  const { tx, today, now } = scope;
  const { parentId, iban, bic, signedOn, lastUsedOn } = input;
  const rum = input.rum ?? rumOf(id);
  const [payer] = await tx
    .select()
    .from(parents)
    .where(and(eq(parents.id, parentId), isNull(parents.erasedAt)));
  found(payer, 'parentId');
  checkAccount(input);
  if (scope.center.isDemo && !/^FR\d\d0{10}/.test(iban))
    throw realIbanInDemo('FR76 0000 0000 0000 0000 0000 097');
  if (!isIdentifier(rum)) throw badRum();
  if (signedOn > today) throw notYet('signedOn');
  if (lastUsedOn && lastUsedOn > today) throw notYet('lastUsedOn');
  await revokeMandates(scope, eq(mandates.parentId, parentId));
  // A reference can be entered again to mend a slip, but one that the bank knows stays with its account.
  const alike = await tx
    .select()
    .from(mandates)
    .where(sql`upper(${mandates.rum}) = ${rum.toUpperCase()}`);
  if (alike.some((it) => (!it.revokedOn || it.lastUsedOn) && (it.parentId !== parentId || it.iban !== iban)))
    throw rumTaken();
  await tx.insert(mandates).values({ id, parentId, rum, iban, bic, signedOn, lastUsedOn, createdAt: now });
  return id;
}

export function termsOf(settings: Settings): string[] | undefined {
  const { name, ics, iban, debitNoticeDays } = settings;
  return ics && iban
    ? mandateTerms({ name, ics, address: addressLines(settings).join(', '), noticeDays: debitNoticeDays })
    : undefined;
}

/** Gives the function that draws the mandate. The centre reads it and it is mailed, so its IBAN is masked. */
export async function prepareMandate(
  { tx, actor, today, now }: Caller,
  input: Input<typeof api.signMandate>,
) {
  checkAccount(input);
  const settings = await loadSettings(tx);
  const terms = termsOf(settings);
  if (!terms) throw notACreditor();
  const payer = only(await loadParentsById(tx, [found(actor.parentId)]));
  const id = randomUUID();
  const name = joinName(payer);
  const title = 'Mandat de prélèvement SEPA';
  const paragraphs = [
    `Référence unique du mandat : ${rumOf(id)}. Débiteur : ${name}. Compte : ${maskedIban(input.iban)}.`,
    ...terms,
  ];
  const letter = {
    title,
    subtitle: rumOf(id),
    from: settings,
    to: { ...payer, name },
    today,
    now,
    signatories: [name],
  };
  return async () => ({
    subjectId: id,
    childId: null,
    title,
    paragraphs,
    signers: [{ parentId: payer.id, name }],
    pdf: await renderLetter(letter, (pdf) => {
      for (const paragraph of paragraphs) drawParagraph(pdf, paragraph);
    }),
  });
}

export async function signMandate(
  caller: Caller,
  { name, ...account }: Input<typeof api.signMandate>,
  frozen: Frozen,
): Promise<string> {
  await signAtOnce(caller, frozen, name);
  return enterMandate(
    caller,
    { ...account, parentId: only(frozen.signers).parentId, signedOn: caller.today },
    frozen.subjectId,
  );
}

/** The reference stays, with the debits that cite it. */
export const eraseMandates: Eraser = async (scope, { kind, id }) => {
  if (kind !== 'parent') return;
  await revokeMandates(scope, eq(mandates.parentId, id));
  await scope.tx.update(mandates).set({ iban: null, bic: null }).where(eq(mandates.parentId, id));
};
