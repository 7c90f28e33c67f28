import { admissionsFeature } from '#server/features/office/admissions/index.ts';
import { eq } from 'drizzle-orm';
import type { ErasurePreview } from '#contract/features/office/erasure/endpoints.ts';
import type { Language } from '#contract/language.ts';
import { cents, toEuros } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';
import { careFeatures } from '#server/features/care/index.ts';
import { findAccount, identityFeatures, takeAdminsTurn } from '#server/features/identity/index.ts';
import { findBalances, moneyFeatures } from '#server/features/money/index.ts';
import { removeAccount } from '#server/features/office/profile/removal.ts';
import { peopleFeatures } from '#server/features/people/index.ts';
import { planningFeatures } from '#server/features/planning/index.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { eraseFromMailLog } from '#server/platform/mail/erasure.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { aliases } from './messages.ts';
import { obstacleFinder } from './obstacles.ts';
import {
  findArchived,
  findFormerSignIn,
  hasNamesake,
  holdArchived,
  isNameAmbiguous,
  type Archived,
} from './people.ts';
import { erasureNotices } from './tables.ts';

/** `test/guards/personal-data.api.test.ts` fails until each table that names a person is accounted for. */
const erasers = [
  ...[
    ...identityFeatures,
    ...peopleFeatures,
    ...planningFeatures,
    ...careFeatures,
    ...moneyFeatures,
    admissionsFeature,
  ]
    .flatMap(({ erases }) => erases ?? [])
    .toReversed(),
  eraseFromMailLog,
];

/** No month closes, and no account gains a role, half-way through an erasure. */
export async function takeErasureTurns(scope: Scope): Promise<void> {
  await takeTurn(scope.tx, 'invoices');
  await takeAdminsTurn(scope);
}

/** An account that has another role stays, and is only unlinked from the erased record. */
async function removeSignIn(scope: Scope, person: Archived) {
  const account = person.accountId === null ? undefined : await findAccount(scope.tx, person.accountId);
  if (!account) return findFormerSignIn(scope.tx, person);
  if (account.hasRole) return { accountId: null, email: null };
  await removeAccount(scope, account);
  return { accountId: account.id, email: account.email };
}

/** The caller has taken the turns, holds the person, and has found no obstacle. */
export async function erase(scope: Scope, person: Archived, language: Language): Promise<void> {
  const { kind, id, name } = person;
  const signIn = await removeSignIn(scope, person);
  const quotedAs = (await isNameAmbiguous(scope.tx, person)) ? null : name;
  const signedAs = kind === 'child' || (await hasNamesake(scope.tx, person)) ? null : name;
  const erased = { kind, id, name, ...signIn, quotedAs, signedAs, alias: aliases[kind][language] };
  for (const eraser of erasers) await eraser(scope, erased);
  await scope.tx.delete(erasureNotices).where(eq(erasureNotices.personId, id));
}

export async function eraseOnRequest(caller: Caller, { id }: { id: string }): Promise<void> {
  await takeErasureTurns(caller);
  const person = found(await holdArchived(caller.tx, found((await findArchived(caller.tx, id))[0])));
  const obstacle = await obstacleFinder(caller)(person);
  if (obstacle) throw obstacle.refusal;
  await erase(caller, person, caller.language);
}

export async function previewErasure(caller: Caller, { id }: { id: string }): Promise<ErasurePreview> {
  const person = found((await findArchived(caller.tx, id))[0]);
  const obstacle = await obstacleFinder(caller)(person);
  const [family] = person.kind === 'parent' ? await findBalances(caller, id) : [];
  return {
    refusal: obstacle?.refusal.answerIn(caller.language).error ?? null,
    monthsToInvoice: obstacle?.months ?? [],
    balance: family?.balance ?? toEuros(cents(0)),
  };
}
