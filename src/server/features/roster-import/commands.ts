import type { Outcome } from '#contract/features/roster-import/endpoints.ts';
import type { Language } from '#contract/language.ts';
import type { Caller } from '#server/access/actor.ts';
import { reservePlaces } from '#server/access/plan-limits.ts';
import { createAccount } from '#server/features/accounts/commands.ts';
import { invitationMail } from '#server/features/accounts/mails.ts';
import { addChild } from '#server/features/children/commands.ts';
import { addNanny } from '#server/features/nannies/commands.ts';
import { addParent } from '#server/features/parents/commands.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Person } from './directory.ts';
import { spellOut } from './findings.ts';
import { hasProblems } from './messages.ts';
import { countAdded, type Plan } from './plan.ts';
import type { Known } from './queries.ts';
import type { Mention } from './reading/entries.ts';
import { study, type Received } from './study.ts';

export async function reserveRoom(scope: Scope, plan: Plan): Promise<void> {
  const { children, nannies } = countAdded(plan);
  await reservePlaces(scope, 'children', children);
  await reservePlaces(scope, 'nannies', nannies);
}

/** The accounts are made here, because a record that makes its own always sends the invitation. */
async function openAccounts(scope: Scope, plan: Plan, known: Known, invite: boolean) {
  const ids = new Map<string | null, string>(known.accounts.map(({ email, id }) => [email, id]));
  for (const [email, name] of plan.newSignIns) {
    const account = await createAccount(scope, { name, email });
    if (invite) await invitationMail.send(scope, account, { accountId: account.id });
    ids.set(email, account.id);
  }
  return ids;
}

async function addPeople(scope: Scope, plan: Plan, accountIds: Map<string | null, string>): Promise<void> {
  const ids = new Map<Person, string>();
  for (const person of plan.parents) {
    const { firstName, lastName, email, phone, address, postalCode, city } = person.details;
    const parent = { firstName, lastName, email, phone, address, postalCode, city };
    ids.set(person, await addParent(scope, { ...parent, userId: accountIds.get(email) }));
  }
  for (const person of plan.nannies) {
    const { name, email, phone } = person;
    ids.set(person, await addNanny(scope, { name, email, contact: phone, userId: accountIds.get(email) }));
  }

  function idOf(mention: Mention): string {
    const person = found(plan.people.get(mention));
    return found(person.known?.id ?? ids.get(person));
  }
  for (const { child, outcome, guardians, nannies } of plan.lines) {
    if (!child || outcome !== 'added') continue;
    await addChild(scope, {
      ...child,
      sexe: child.sexe ?? undefined,
      guardians: guardians.map((mention) => {
        const { authority, suspended, share } = mention;
        return { parentId: idOf(mention), authority, suspended, share };
      }),
      nannyIds: nannies.length > 0 ? nannies.map(idOf) : undefined,
    });
  }
}

export async function importRoster(caller: Caller, received: Received, invite = false): Promise<Outcome> {
  // A second import waits here, and then finds everyone that the first has added.
  await takeTurn(caller.tx, 'roster import');
  const { known, plan, findings } = await study(caller, received);
  if (findings.problems.length > 0) {
    const problemsIn = (language: Language) => spellOut(findings.problems, received.table.headings, language);
    throw hasProblems(problemsIn, findings.problems.length, caller.language);
  }

  await reserveRoom(caller, plan);
  await addPeople(caller, plan, await openAccounts(caller, plan, known, invite));
  const newSignIns = plan.newSignIns.size;
  return { added: countAdded(plan), newSignIns, invited: invite ? newSignIns : 0 };
}
