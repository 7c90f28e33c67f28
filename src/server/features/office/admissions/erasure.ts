import { takePlacesTurn } from '#server/features/planning/index.ts';
import { forgetMailAbout } from '#server/platform/mail/erasure.ts';
import { eq } from 'drizzle-orm';
import { createToken } from '#server/platform/tokens.ts';
import { changeFamily, dropApplications } from './writes.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import { type ApplyingGuardian, applications, applyingFamilies } from './tables.ts';

/** A child's request goes with them. A guardian is taken out of theirs, which goes only if nobody else is in it. */
export const eraseFromAdmissions: Eraser = async (scope, { id, kind, accountId, email }) => {
  await takePlacesTurn(scope);
  if (kind === 'child') return dropApplications(scope, eq(applications.childId, id));
  const isThem = (guardian: ApplyingGuardian) =>
    guardian.knownId
      ? [id, accountId].includes(guardian.knownId)
      : email !== null && guardian.email === email;
  for (const family of await scope.tx.select().from(applyingFamilies)) {
    const guardians = family.guardians.filter((guardian) => !isThem(guardian));
    if (guardians.length === family.guardians.length) continue;
    // The address is the first guardian's, and what was written may be theirs. Their link stops working.
    const home =
      family.guardians[0] === guardians[0]
        ? {}
        : { address: null, postalCode: null, city: null, comment: null, answers: [] };
    await forgetMailAbout(scope, 'familyId', [family.id]);
    await (guardians.length === 0
      ? dropApplications(scope, eq(applications.familyId, family.id))
      : changeFamily(scope, family.id, {
          guardians,
          ...home,
          token: createToken(scope.center.id).token,
          requestHash: null,
        }));
  }
};
