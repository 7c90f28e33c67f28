import { and, eq, isNull } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/people/enrolment/endpoints.ts';
import { enrolmentLimits } from '#contract/features/people/enrolment/rules.ts';
import type { Language } from '#contract/language.ts';
import { hasChanges, only, takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { tooMany } from './messages.ts';
import { authorisations, documentTypes } from './tables.ts';

const usualTypes = [
  {
    fr: 'Certificat médical d’admission',
    en: 'Medical certificate for admission',
    privacy: 'health',
    dueDays: 15,
  },
  { fr: 'Preuve des vaccinations', en: 'Proof of vaccination', privacy: 'health' },
  { fr: 'Acte de naissance ou livret de famille', en: 'Birth record', privacy: 'family' },
  { fr: 'Attestation d’assurance', en: 'Insurance certificate', privacy: 'family', validMonths: 12 },
  { fr: 'Justificatif de domicile', en: 'Proof of address', privacy: 'private' },
  {
    fr: 'Justificatif de revenus',
    en: 'Proof of income',
    privacy: 'private',
    validMonths: 12,
    isForPsu: true,
  },
  { fr: 'Jugement de garde', en: 'Custody order', privacy: 'private', isRequired: false },
] as const;

const usualAuthorisations = [
  { fr: 'Sorties', en: 'Outings' },
  { fr: 'Soins d’urgence et hospitalisation', en: 'Emergency care and hospital admission' },
];

/** For a centre that switches the file on for the first time. */
export async function offerDefaults(
  { tx }: Scope,
  language: Language,
  billsBy: string | null,
): Promise<void> {
  await takeTurn(tx, 'checklist');
  if ((await tx.$count(documentTypes)) > 0) return;
  const offered = usualTypes.filter((type) => !('isForPsu' in type) || billsBy === 'psu');
  await tx.insert(documentTypes).values(offered.map((type) => ({ ...type, name: type[language] })));
  await tx.insert(authorisations).values(usualAuthorisations.map((words) => ({ name: words[language] })));
}

/** Empty while the centre has the file switched off. */
export async function findChecklist({ tx, center }: Scope): Promise<api.Checklist> {
  if (!center.modules.includes('enrolment')) return { types: [], authorisations: [] };
  return {
    types: await tx
      .select()
      .from(documentTypes)
      .where(isNull(documentTypes.archivedAt))
      .orderBy(documentTypes.rank),
    authorisations: await tx
      .select()
      .from(authorisations)
      .where(isNull(authorisations.archivedAt))
      .orderBy(authorisations.rank),
  };
}

export async function findType({ tx }: Scope, id: string, field?: string): Promise<api.DocumentType> {
  const isAskedFor = and(eq(documentTypes.id, id), isNull(documentTypes.archivedAt));
  const [type] = await tx.select().from(documentTypes).where(isAskedFor);
  return found(type, field);
}

export async function addType({ tx }: Scope, input: Input<typeof api.addType>) {
  if ((await tx.$count(documentTypes, isNull(documentTypes.archivedAt))) >= enrolmentLimits.types)
    throw tooMany(enrolmentLimits.types);
  return only(await tx.insert(documentTypes).values(input).returning());
}

export async function changeType(scope: Scope, { id, was: _was, ...changes }: Input<typeof api.updateType>) {
  if (hasChanges(changes)) await scope.tx.update(documentTypes).set(changes).where(eq(documentTypes.id, id));
  return findType(scope, id);
}

export async function addAuthorisation({ tx }: Scope, { name }: { name: string }) {
  const most = enrolmentLimits.authorisations;
  if ((await tx.$count(authorisations, isNull(authorisations.archivedAt))) >= most) throw tooMany(most);
  return only(await tx.insert(authorisations).values({ name }).returning());
}

export async function stopAsking(
  { tx, now }: Scope,
  table: typeof documentTypes | typeof authorisations,
  id: string,
): Promise<void> {
  await tx.update(table).set({ archivedAt: now }).where(eq(table.id, id));
}
