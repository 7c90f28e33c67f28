import { type Day, addDays } from '#contract/days.ts';
import { groupsOf } from '#contract/lists.ts';
import { fold } from '#contract/names.ts';
import { noticeDays } from '#contract/todo.ts';

/**
 * Who reads a document, besides the admins. `health`: the child's nannies and guardians with authority, as for a
 * prescription. `family`: those guardians. `private`: only the guardian whose it is.
 */
export const privacies = ['health', 'family', 'private'] as const;

/** Any but `checklist` is a health document. */
export const documentKinds = ['checklist', 'prescription', 'care_plan', 'certificate'] as const;

export const documentStatuses = ['received', 'accepted', 'refused'] as const;

export const requirementStatuses = [
  'missing',
  'refused',
  'expired',
  'received',
  'expiring',
  'accepted',
] as const;
export type RequirementStatus = (typeof requirementStatuses)[number];

export const enrolmentLimits = { types: 40, authorisations: 20, documentsOfAChild: 100 };

/** The family has something to bring. */
export const isWanted = (status: RequirementStatus) =>
  status === 'missing' || status === 'refused' || status === 'expired';

interface Handed {
  status: (typeof documentStatuses)[number];
  expiresOn: Day | null;
}

/** Where one line of the checklist stands. `documents` are oldest first. */
export function requirementStatus(documents: readonly Handed[], today: Day): RequirementStatus {
  if (documents.some(({ status }) => status === 'received')) return 'received';
  if (documents.at(-1)?.status === 'refused') return 'refused';
  const accepted = documents.filter(({ status }) => status === 'accepted');
  const lasts = (until: Day) => accepted.some(({ expiresOn }) => !expiresOn || expiresOn >= until);
  if (lasts(addDays(today, noticeDays + 1))) return 'accepted';

  if (lasts(today)) return 'expiring';
  return accepted.length > 0 ? 'expired' : 'missing';
}

/** Guardians who share an address are one household. One who has given none is counted with the first. */
export function householdsOf(guardians: readonly { parentId: string; address: string | null }[]): string[][] {
  const first = guardians.find(({ address }) => address)?.address ?? '';
  return groupsOf(guardians, ({ address }) => fold(address || first)).map((group) =>
    group.map(({ parentId }) => parentId),
  );
}
