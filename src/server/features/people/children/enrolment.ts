import { sql } from 'drizzle-orm';
import { firstMonth } from '#contract/days.ts';
import { nextShares, shareOf, totalOf } from '#contract/features/people/children/shares.ts';
import { reservePlaces } from '#server/access/plan-limits.ts';
import { holdNannies } from '#server/features/people/nannies/commands.ts';
import { holdParents } from '#server/features/people/parents/commands.ts';
import { currentCenter } from '#server/platform/db/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { refuseImplausibleBirth, refuseUnknownAge } from './commands.ts';
import { guardianTwice, sharesNotWhole } from './messages.ts';
import { billShares, childNannies, children, guardianships } from './tables.ts';

type Row = typeof children.$inferSelect;

export interface Enrolled extends Pick<
  Row,
  'name' | 'sexe' | 'birthDate' | 'statedAge' | 'statedGroup' | 'allergies'
> {
  id: string;
  guardians: { parentId: string; authority?: boolean; suspended?: boolean; share?: number }[];
  nannyIds: string[];
}

/** A new child's guardians, each with their part of the first shares. */
function guardianLinks(childId: string, guardians: Enrolled['guardians']) {
  if (new Set(guardians.map(({ parentId }) => parentId)).size < guardians.length) throw guardianTwice();
  const shares = nextShares([], guardians);
  if (guardians.length > 0 && totalOf(shares) !== 100) throw sharesNotWhole(totalOf(shares));
  const isStated = guardians.some(({ share }) => share !== undefined);
  return guardians.map(({ parentId, authority = true, suspended = false }, position) => ({
    childId,
    parentId,
    share: shareOf(shares, parentId),
    position,
    authority,
    suspended,
    isStated,
  }));
}

/** The links go as one JSON parameter: a few hundred children would need more parameters than a statement may have. */
const fromLinks = (links: object[]) =>
  sql`from json_to_recordset(${JSON.stringify(links)}::text::json) as link("childId" uuid, "parentId" uuid,
    "nannyId" uuid, position int, authority boolean, suspended boolean, share int, "isStated" boolean)`;

/** What `addChild` does, for many children at once, whose guardians and nannies have their records. */
export async function addChildren(scope: Scope, enrolled: Enrolled[]): Promise<void> {
  const { tx, now, today } = scope;
  const rows = enrolled.map((child) => ({ ...child, createdAt: now }));
  for (const row of rows) {
    refuseImplausibleBirth(row.birthDate, today);
    refuseUnknownAge(row);
  }
  const guardians = rows.flatMap((row) => guardianLinks(row.id, row.guardians));
  const nannies = rows.flatMap((row) =>
    [...new Set(row.nannyIds)].map((nannyId) => ({ childId: row.id, nannyId })),
  );

  await reservePlaces(scope, 'children', rows.length);
  await holdParents(scope, [...new Set(guardians.map(({ parentId }) => parentId))], 'guardians');
  await holdNannies(scope, [...new Set(nannies.map(({ nannyId }) => nannyId))], 'nannyIds');

  const child = sql`${currentCenter}, "childId"`;
  await tx.insert(children).values(rows);
  await tx
    .insert(guardianships)
    .select(
      sql`select ${child}, "parentId", position, authority, suspended, null, null ${fromLinks(guardians)}`,
    );
  await tx
    .insert(billShares)
    .select(
      sql`select ${child}, ${firstMonth}, "parentId", position, share, "isStated" ${fromLinks(guardians)}`,
    );
  await tx.insert(childNannies).select(sql`select ${child}, "nannyId" ${fromLinks(nannies)}`);
}
