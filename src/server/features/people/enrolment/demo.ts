import { addDays } from '#contract/days.ts';
import { childCalled, daysAgo, type Cast } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { findChecklist } from './checklist.ts';
import { authorisationAnswers, documents } from './tables.ts';

/** The files came on paper and are complete, but for the newest child's, and an insurance that is about to run out. */
export async function seedFiles(scope: Scope, cast: Cast): Promise<void> {
  const { tx, today } = scope;
  const { now } = daysAgo(scope, 100);
  const { types, authorisations } = await findChecklist({
    ...scope,
    center: { ...scope.center, modules: ['enrolment'] },
  });
  const settled = cast.children.slice(0, -1);
  const expiring = childCalled(cast, 'Noé');

  await tx.insert(documents).values(
    settled.flatMap(({ id: childId }) =>
      types
        .filter(({ isRequired }) => isRequired)
        .map(({ id: typeId, name: label, privacy, validMonths }) => ({
          childId,
          typeId,
          label,
          privacy,
          kind: 'checklist' as const,
          status: 'accepted' as const,
          createdAt: now,
          expiresOn: validMonths
            ? addDays(today, childId === expiring.id && privacy === 'family' ? 12 : 260)
            : null,
        })),
    ),
  );
  await tx.insert(authorisationAnswers).values(
    settled.flatMap(({ id: childId, name, parentIds }) =>
      parentIds.flatMap((parentId) =>
        authorisations.map(({ id: authorisationId }, rank) => ({
          childId,
          parentId,
          authorisationId,
          granted: rank > 0 || name !== 'Gabin Rousseau',
          onPaper: true,
          at: now,
        })),
      ),
    ),
  );
}
