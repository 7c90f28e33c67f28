import { recordPhotoConsent } from '#server/features/people/children/consent.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Cast } from '#server/platform/demo.ts';
import { daysAgo } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { samplePrescriptionJob } from './sample.ts';

/** Each guardian's answer, in order. A missing one has not answered. Every other family said yes. */
const consents: Record<string, boolean[]> = {
  'Noé Lefèvre': [],
  'Jean-Éloi Dubœuf': [false],
  'Léonie Marchetti': [true, false],
  'Maëlys Le Gall': [true],
};

export async function seedDocuments(scope: Scope, cast: Cast): Promise<void> {
  for (const { id, name, parentIds } of cast.children) {
    for (const [index, parentId] of parentIds.entries()) {
      const answer = consents[name] ? consents[name][index] : true;
      if (answer !== undefined) await recordPhotoConsent(daysAgo(scope, 90), id, parentId, answer);
    }
  }
  await scope.enqueue(samplePrescriptionJob, { childId: only(cast.children).id });
}
