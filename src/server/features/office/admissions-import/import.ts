import { inArray } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/office/admissions/endpoints.ts';
import { liveStatuses } from '#contract/features/office/admissions/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { nameKey, fold } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { type Findings, spellOut } from '#server/features/office/roster-import/findings.ts';
import type { Received } from '#server/features/office/roster-import/study.ts';
import { findSections } from '#server/features/people/index.ts';
import { takePlacesTurn } from '#server/features/planning/index.ts';
import { loadScored } from '../admissions/queries.ts';
import { type ApplicationRow, applications, type FamilyRow } from '../admissions/tables.ts';
import { insertApplications, insertFamily } from '../admissions/writes.ts';
import { readRequests } from './reading.ts';
import { alreadyListed, repeated, reworded, unknownSection } from './sayings.ts';

export async function importRequests(
  caller: Caller,
  { preview }: Input<typeof api.importApplications>,
  received: Received,
) {
  const { language } = caller;
  await takePlacesTurn(caller);
  const findings = received.findings.copy();
  const read = readRequests(caller, received, findings);
  // Expected children often have no name yet, so the parents tell two of them apart.
  const keyOf = (
    { childName, birthDate }: Pick<ApplicationRow, 'childName' | 'birthDate'>,
    { guardians }: Pick<FamilyRow, 'guardians'>,
  ) => [nameKey(childName), birthDate, guardians[0] && nameKey(guardians[0].name)].join();
  const { scored } = await loadScored(caller, inArray(applications.status, [...liveStatuses, 'accepted']));
  const listed = groupBy(scored, ({ application, family }) => keyOf(application, family));
  const sections = await findSections(caller);
  const sectionOf = (section = '') => sections.find(({ name }) => fold(name) === fold(section));
  const seen = new Set<string>();
  const fresh = read.filter(({ line, wish, family, section }) => {
    const key = keyOf(wish, family);
    const isListed = listed.get(key)?.pop() !== undefined;
    if (isListed || seen.has(key)) findings.warn({ line }, isListed ? alreadyListed : repeated);
    if (!isListed && section && !sectionOf(section)) findings.warn({ line }, unknownSection);
    seen.add(key);
    return !isListed;
  });

  if (!preview && findings.problems.length === 0 && fresh.length > 0) {
    const familyIds = new Map<string, string>();
    const added = [];
    for (const { line, wish, family, section } of fresh) {
      // Lines with the very same parents, who can be reached, are siblings.
      const key = family.guardians.some(({ email, phone }) => email ?? phone)
        ? JSON.stringify(family.guardians)
        : String(line);
      const familyId = familyIds.get(key) ?? (await insertFamily(caller, { ...family, language })).id;
      familyIds.set(key, familyId);
      added.push({
        ...wish,
        familyId,
        status: 'waiting' as const,
        sectionId: sectionOf(section)?.id,
      });
    }
    await insertApplications(caller, added);
  }
  const remarksOf = (all: Findings['problems']) =>
    spellOut(
      all.map((it) => ({ ...it, ...reworded[it.code] })),
      received.table.headings,
      language,
    );
  return {
    added: findings.problems.length > 0 ? 0 : fresh.length,
    known: read.length - fresh.length,
    problems: remarksOf(findings.problems),
    warnings: remarksOf(findings.warnings),
  };
}
