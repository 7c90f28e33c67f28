import { usualPoints } from '#contract/features/office/admissions/rules.ts';
import { siteAddress } from '#server/platform/config/config.ts';
import { hasChanges } from '#server/platform/db/sql.ts';
import type * as api from '#contract/features/office/admissions/endpoints.ts';
import { admissionSettings } from './tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Input } from '#contract/endpoint.ts';
import { AdmissionSettings } from '#contract/features/office/admissions/endpoints.ts';

const usual = {
  isOpen: false,
  intro: null,
  questions: [],
  points: usualPoints,
  towns: [],
  bands: [20, 40],
  confirmMonths: 3,
  offerDays: 8,
};

export async function loadAdmissionSettings({
  tx,
}: Scope): Promise<Omit<typeof admissionSettings.$inferSelect, 'centerId'>> {
  return (await tx.select().from(admissionSettings))[0] ?? usual;
}

export async function describeAdmissionSettings(scope: Scope): Promise<AdmissionSettings> {
  return {
    ...(await loadAdmissionSettings(scope)),
    formUrl: `${siteAddress(scope.config, scope.cameBy)}/apply/${scope.center.id}`,
  };
}

export async function changeAdmissionSettings(
  scope: Scope,
  changes: Omit<Input<typeof api.updateAdmissionSettings>, 'was'>,
): Promise<void> {
  const { tx } = scope;
  await tx.insert(admissionSettings).values(usual).onConflictDoNothing();
  const bands = changes.bands && [...new Set(changes.bands)].toSorted((a, b) => a - b);
  if (hasChanges(changes)) await tx.update(admissionSettings).set({ ...changes, bands });
}
