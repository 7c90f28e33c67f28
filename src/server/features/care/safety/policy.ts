import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { rule } from '#server/access/policy.ts';
import {
  caresFor,
  hasAuthority,
  inCenter,
  isFamilyOf,
  type Relationship,
} from '#server/access/relationships.ts';
import { guardianships } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';

/** A nanny who is one of the child's guardians learns no more of the others than any parent does. */
const caresFromOutside: Relationship = (caller, childId) =>
  sql`(${caresFor(caller, childId)} and not ${isFamilyOf(caller, childId)})`;

/** Every guardian's phone and contacts, and the persons who must not collect, one of whom may be a guardian. */
export const seesWholeFamily = rule({ admin: inCenter, nanny: caresFromOutside });
export const editsContacts = rule({ admin: inCenter, nanny: caresFromOutside, parent: hasAuthority });

/** What a guardian allowed, a collector or a medicine, holds only while this does. */
export function stillAnswersFor(parentId: SQLWrapper | string, childId: SQLWrapper | string): SQL<boolean> {
  return sql`exists (select 1 from ${guardianships} s_link join ${parents} s_parent on s_parent.id = s_link.parent_id
    where s_link.child_id = ${childId} and s_link.parent_id = ${parentId}
      and s_link.authority and not s_link.suspended and s_parent.archived_at is null)`;
}
