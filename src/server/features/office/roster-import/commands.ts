import { rehearse } from '#server/platform/db/rehearsal.ts';
import { Work } from './details/work.ts';
import { type NewIds, detailedLines, writeDetails } from './details/write.ts';
import { randomUUID } from 'node:crypto';
import type { Outcome } from '#contract/features/office/roster-import/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { reservePlaces } from '#server/access/plan-limits.ts';
import { createAccounts, invitationsJob } from '#server/features/identity/index.ts';
import { addChildren, addNannies, addParents, type Enrolled } from '#server/features/people/index.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Person } from './directory.ts';
import { spellOut, Findings } from './findings.ts';
import { hasProblems } from './messages.ts';
import { countAdded, type Plan } from './plan.ts';
import type { Known } from './queries.ts';
import { study, type Received } from './study.ts';

export async function reserveRoom(scope: Scope, plan: Plan): Promise<void> {
  const { children, nannies } = countAdded(plan);
  await reservePlaces(scope, 'children', children);
  await reservePlaces(scope, 'nannies', nannies);
}

/** A statement has room for 32,767 values. */
const rowsPerStatement = 1000;
/** A job should not hold the embedded database for long. */
const invitationsPerJob = 200;

const slicesOf = <Item>(items: Item[], size = rowsPerStatement) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

/** Gives the id of each of the centre's accounts, by e-mail. */
async function openAccounts(scope: Scope, plan: Plan, known: Known, invite: boolean) {
  const wanted = [...plan.newSignIns].map(([email, name]) => ({ email, name }));
  const opened = [];
  for (const slice of slicesOf(wanted)) opened.push(...(await createAccounts(scope, slice)));

  const invited = invite ? opened.map(({ id }) => id) : [];
  for (const accountIds of slicesOf(invited, invitationsPerJob))
    await scope.enqueue(invitationsJob, { accountIds });
  return new Map<string | null, string>([...known.accounts, ...opened].map(({ email, id }) => [email, id]));
}

async function addPeople(scope: Scope, plan: Plan, accountIds: Map<string | null, string>): Promise<NewIds> {
  const added = plan.lines.filter(({ outcome }) => outcome === 'added');
  const newIds: NewIds = new Map(
    [...plan.parents, ...plan.nannies, ...added].map((it) => [it, randomUUID()]),
  );
  const idOf = (person?: Person) => found(person && (person.known?.id ?? newIds.get(person)));
  const recordOf = (person: Person) => ({
    id: idOf(person),
    email: person.email,
    accountId: accountIds.get(person.email) ?? null,
  });

  const parents = plan.parents.map((person) => {
    const { firstName, lastName, phone, address, postalCode, city } = person.details;
    return { ...recordOf(person), firstName, lastName, phone, address, postalCode, city };
  });
  const nannies = plan.nannies.map((person) => ({
    ...recordOf(person),
    name: person.name,
    contact: person.phone,
  }));
  const children = added.flatMap((line): Enrolled[] => {
    const { child } = line;
    if (!child) return [];
    const { name, sexe, birthDate, age, group, allergies } = child;
    const guardians = line.guardians.map((mention) => {
      const { authority, suspended, share } = mention;
      return { parentId: idOf(plan.people.get(mention)), authority, suspended, share };
    });
    const nannyIds = line.nannies.map((mention) => idOf(plan.people.get(mention)));
    return [
      {
        id: found(newIds.get(line)),
        name,
        sexe,
        birthDate,
        statedAge: age,
        statedGroup: group,
        allergies,
        guardians,
        nannyIds,
      },
    ];
  });

  for (const slice of slicesOf(parents)) await addParents(scope, slice);
  for (const slice of slicesOf(nannies)) await addNannies(scope, slice);
  for (const slice of slicesOf(children)) await addChildren(scope, slice);
  return newIds;
}

/** What the import would do with the further columns and the records that exist. Nothing stays. */
export async function rehearseDetails(
  caller: Caller,
  received: Received,
  { plan, known, findings }: Awaited<ReturnType<typeof study>>,
): Promise<Work> {
  const work = new Work(caller, findings, received.completes);
  if (findings.problems.length > 0) return work;
  await rehearse(caller.tx, async () => {
    const ids =
      detailedLines(plan).length > 0 ? await addPeople(caller, plan, new Map()) : new Map<Person, string>();
    await writeDetails(work, received.table, plan, known, ids);
  });
  return work;
}

function refuseProblems({ language }: Caller, { table }: Received, { problems }: Findings): void {
  if (problems.length > 0)
    throw hasProblems((spoken) => spellOut(problems, table.headings, spoken), problems.length, language);
}

export async function importRoster(caller: Caller, received: Received, invite = false): Promise<Outcome> {
  // A second import waits here, and then finds everyone that the first has added.
  await takeTurn(caller.tx, 'roster import');
  const { known, plan, findings } = await study(caller, received);
  refuseProblems(caller, received, findings);

  await reserveRoom(caller, plan);
  const ids = await addPeople(caller, plan, await openAccounts(caller, plan, known, invite));
  const work = new Work(caller, findings, received.completes);
  await writeDetails(work, received.table, plan, known, ids);
  refuseProblems(caller, received, findings);

  const newSignIns = plan.newSignIns.size;
  return {
    added: countAdded(plan),
    newSignIns,
    invited: invite ? newSignIns : 0,
    contracts: work.contracts.size,
    completed: work.completes ? work.changes.length : 0,
  };
}
