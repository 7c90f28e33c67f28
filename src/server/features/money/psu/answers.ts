import { and, isNull, sql } from 'drizzle-orm';
import type { Declaration, GuardianHousehold, Scale } from '#contract/features/money/psu/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { knowsAccount, namesChild } from '#server/access/rules.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, subquery } from '#server/platform/db/sql.ts';
import { loadPsuFacts } from './queries.ts';
import { declaredOn, psuRateOn, scaleWith, type DatedHousehold } from './rules.ts';
import { shippedScale } from './shipped-scale.ts';

export async function describeScale(tx: Tx): Promise<Scale> {
  const { kind, edits } = await loadPsuFacts(tx, sql`false`);
  return {
    kind,
    rows: scaleWith(edits).map((row) => {
      const shipped = shippedScale.find(({ from }) => from === row.from);
      const ownOrigin = shipped ? 'edited' : 'added';
      return {
        ...row,
        floor: toEuros(row.floor),
        ceiling: toEuros(row.ceiling),
        origin: row === shipped ? 'shipped' : ownOrigin,
        isFloorUnconfirmed: row === shipped && !shipped.isFloorConfirmed,
      };
    }),
  };
}

export function describeDeclaration({ monthlyResources, ...rest }: DatedHousehold): Declaration {
  return { ...rest, monthlyResources: monthlyResources === null ? null : toEuros(monthlyResources) };
}

export async function findHouseholds(caller: Caller): Promise<GuardianHousehold[]> {
  const { tx, today } = caller;
  const facts = await loadPsuFacts(tx, knowsAccount.where(caller, sql`parent_id`));
  const childNames = subquery<string[]>(sql`
    select coalesce(json_agg(${children.name} order by ${alphabetically(children.name)}), '[]')
    from ${guardianships} join ${children} on ${children.id} = ${guardianships.childId}
    where ${guardianships.parentId} = ${parents.id} and ${children.archivedAt} is null
      and ${namesChild.where(caller, children.id)}`);
  const guardians = await tx
    .select({ id: parents.id, firstName: parents.firstName, lastName: parents.lastName, childNames })
    .from(parents)
    .where(and(isNull(parents.archivedAt), knowsAccount.where(caller, parents.id)))
    .orderBy(alphabetically(parents.lastName), alphabetically(parents.firstName), parents.id);

  return guardians.map(({ id, ...guardian }) => ({
    parent: { id, name: joinName(guardian) },
    childNames: guardian.childNames,
    declarations: (facts.households[id] ?? []).map(describeDeclaration),
    hourlyRate: declaredOn(facts, id, today) ? toEuros(psuRateOn(facts, id, today).hourlyRate) : null,
  }));
}
