import { loadRosterDetails } from './roster-details.ts';
import type { Language } from '#contract/language.ts';
import { eq, getTableColumns, isNull } from 'drizzle-orm';
import { monthOf } from '#contract/days.ts';
import { shareOf, sharesIn, totalOf } from '#contract/features/people/children/shares.ts';
import { groupBy } from '#contract/lists.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { signInColumns } from '#server/features/identity/index.ts';
import type { Roster } from '#server/features/office/roster-import/roster-sheet.ts';
import { childNannies, children, guardianships } from '#server/features/people/children/tables.ts';
import { loadParents, sharesColumn } from '#server/features/people/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';

function byChild<Link extends { childId: string }>(links: Link[]): (childId: string) => Link[] {
  const groups = groupBy(links, ({ childId }) => childId);
  return (childId) => groups.get(childId) ?? [];
}

/** Everyone who is not archived. */
export async function loadRoster(scope: Scope, language: Language): Promise<Roster> {
  const { tx, today } = scope;
  const { careOf, familyOf } = await loadRosterDetails(scope, language);
  const enrolled = await tx
    .select({ ...getTableColumns(children), shares: sharesColumn })
    .from(children)
    .where(isNull(children.archivedAt))
    .orderBy(alphabetically(children.name), children.id);
  const families = (await loadParents(tx, isNull(parents.archivedAt))).map((parent) => ({
    ...parent,
    family: familyOf(parent.id),
  }));
  const team = await tx
    .select({
      id: nannies.id,
      name: nannies.name,
      email: signInColumns(nannies.email).email,
      phone: nannies.contact,
    })
    .from(nannies)
    .leftJoin(accounts, eq(accounts.id, nannies.accountId))
    .where(isNull(nannies.archivedAt))
    .orderBy(alphabetically(nannies.name), nannies.id);
  const guardianLinks = byChild(await tx.select().from(guardianships).orderBy(guardianships.position));
  const nannyLinks = byChild(await tx.select().from(childNannies));
  const parentsById = new Map(families.map((parent) => [parent.id, parent]));

  const rows = enrolled.map((child) => {
    const shares = sharesIn(child.shares, monthOf(today));
    const guardians = guardianLinks(child.id).flatMap(({ parentId, authority, suspended }) => {
      const parent = parentsById.get(parentId);
      return parent ? [{ ...parent, parentId, authority, suspended, share: shareOf(shares, parentId) }] : [];
    });
    const nannyIds = new Set(nannyLinks(child.id).map(({ nannyId }) => nannyId));
    // A payer who has just left may still hold this month's share, and an import wants a total of 100.
    const isWhole = totalOf(guardians) === 100;
    return {
      ...child,
      care: careOf(child, guardians),
      guardians: guardians.map((guardian) => (isWhole ? guardian : { ...guardian, share: undefined })),
      nannies: team.filter(({ id }) => nannyIds.has(id)),
    };
  });
  const linked = new Set(rows.flatMap((row) => [...row.guardians, ...row.nannies].map(({ id }) => id)));
  return {
    children: rows,
    otherParents: families.filter(({ id }) => !linked.has(id)),
    otherNannies: team.filter(({ id }) => !linked.has(id)),
  };
}
