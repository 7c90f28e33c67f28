import { and, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import type { Cents } from '#contract/money.ts';
import type { Viewer } from '#server/access/actor.ts';
import { isFamilyOf, isGuardian, sectionOn } from '#server/access/relationships.ts';
import { adminOnly, looksAfterChild, readsChild, namesChild } from '#server/access/rules.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { lastCotisation } from '#server/features/money/index.ts';
import { childNannies, children, guardianships } from '#server/features/people/children/tables.ts';
import { holdsAuthority, photoConsentOf, sharesColumn } from '#server/features/people/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { prescriptions } from '#server/features/people/prescriptions/tables.ts';
import { placements, sections } from '#server/features/people/sections/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, jsonList, subquery } from '#server/platform/db/sql.ts';

export interface GuardianRow {
  parentId: string;
  name: string;
  email: string | null;
  phone: string | null;
  authority: boolean;
  suspended: boolean;
  archived: boolean;
  photoConsent: boolean | null;
}

const guardiansColumn = jsonList<GuardianRow>(
  {
    parentId: parents.id,
    name: parentNameIn(),
    email: sql`coalesce(${accounts.email}, ${parents.email})`,
    phone: parents.phone,
    authority: guardianships.authority,
    suspended: guardianships.suspended,
    archived: isNotNull(parents.archivedAt),
    photoConsent: guardianships.photoConsent,
  },
  sql`from ${guardianships} join ${parents} on ${parents.id} = ${guardianships.parentId}
      left join ${accounts} on ${accounts.id} = ${parents.accountId} where ${guardianships.childId} = ${children.id}`,
  sql`${parents.archivedAt} is not null, ${guardianships.position}`,
);

const nanniesColumn = jsonList<Named>(
  { id: nannies.id, name: nannies.name },
  sql`from ${childNannies} join ${nannies} on ${nannies.id} = ${childNannies.nannyId}
      where ${childNannies.childId} = ${children.id}`,
  alphabetically(nannies.name),
);

/**
 * Present means planned, until the centre records its first arrival of the day. Then it means arrived,
 * except to a guardian without authority, who is told only of the planning: for them this stays null.
 */
function hasArrived(viewer: Viewer): SQL<boolean | null> {
  const { today } = viewer;
  return subquery(sql`case when exists (select 1 from ${visits} where date = ${today})
      and ${readsChild.where(viewer, children.id)}
    then ${children.id} in (select child_id from ${visits} where date = ${today}) end`);
}

/** A contract in the other guardian's name is not the caller's to know of. */
function hasContract(viewer: Viewer): SQL<boolean> {
  return subquery(sql`exists (select 1 from ${contracts} c where c.child_id = ${children.id}
    and (c.parent_id is null or c.parent_id = ${viewer.actor.parentId} or ${looksAfterChild.where(viewer, children.id)}))`);
}

function sectionColumn({ today }: Viewer): SQL<SectionLabel | null> {
  const firstToCome = sql`(select section_id from ${placements} where child_id = ${children.id} and from_day > ${today}
    order by from_day limit 1)`;
  return subquery(sql`select json_build_object('id', id, 'name', name, 'color', color) from ${sections}
    where id = coalesce(${sectionOn(children.id, today)}, ${firstToCome})`);
}

export interface Filter {
  id?: string;
  archived?: boolean;
  /** Only the children whose guardian the caller is. */
  own?: boolean;
  /** For a caller that shows no amount: every month then reads as nothing. */
  unpriced?: boolean;
}

function isListed(viewer: Viewer, { archived, own }: Omit<Filter, 'id'>): SQL | undefined {
  const { id, archivedAt, erasedAt } = children;
  if (archived) return and(isNotNull(archivedAt), isNull(erasedAt), adminOnly.where(viewer, id));
  return and(isNull(archivedAt), namesChild.where(viewer, id), own ? isGuardian(viewer, id) : undefined);
}

/** Without `listed`, the caller has already been let through to the child. */
export const readChildren = (
  tx: Tx,
  { viewer, id, listed }: { viewer: Viewer; id?: string; listed?: Omit<Filter, 'id'> },
) =>
  tx
    .select({
      id: children.id,
      name: children.name,
      sexe: children.sexe,
      birthDate: children.birthDate,
      statedAge: children.statedAge,
      statedGroup: children.statedGroup,
      allergies: children.allergies,
      createdAt: children.createdAt,
      entryDate: children.entryDate,
      exitDate: children.exitDate,
      archivedAt: children.archivedAt,
      section: viewer.center.hasSections ? sectionColumn(viewer) : sql<null>`null`,
      guardians: guardiansColumn,
      shares: sharesColumn,
      childNannies: nanniesColumn,
      hasArrived: hasArrived(viewer),
      isPlanned: subquery<boolean>(
        sql`${children.id} in (select child_id from ${assignments} where date = ${viewer.today})`,
      ),
      photoConsent: photoConsentOf(children.id),
      cotisation: lastCotisation('child', children.id),
      usualCotisation: subquery<Cents>(sql`select child_cotisation from ${centerSettings}`),
      seesFile: readsChild.where(viewer, children.id),
      hasAuthority: holdsAuthority.where(viewer, children.id),
      prescriptionFileId: subquery<string | null>(
        sql`select ${prescriptions.fileId} from ${prescriptions} where ${prescriptions.childId} = ${children.id}`,
      ),
      isFamily: subquery<boolean>(isFamilyOf(viewer, children.id)),
      hasContract: hasContract(viewer),
      editable: looksAfterChild.where(viewer, children.id),
    })
    .from(children)
    .where(and(listed && isListed(viewer, listed), id ? eq(children.id, id) : undefined))
    .orderBy(alphabetically(children.name), children.id);

export type ChildRow = Awaited<ReturnType<typeof readChildren>>[number];
