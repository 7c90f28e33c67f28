import { nextSchoolYear } from '#contract/features/office/admissions/rules.ts';
import { only } from '#server/platform/db/sql.ts';
import { inventRequests } from './fit/invented.ts';
import { insertApplications, insertFamily } from './writes.ts';
import { checkedWish } from './wishes.ts';
import { changeAdmissionSettings } from './settings.ts';
import { addDays, addMonthsToDay } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';

const firstNames =
  'Adèle Basile Céleste Dorian Éloïse Félix Garance Hugo Iris Joseph Kenza Léon Mila Naël Olivia Pablo Romy Sacha Thaïs Ulysse Victoire Wassim Yaël Zélie'.split(
    ' ',
  );
const lastNames =
  'Aubert Barbier Carvalho Diallo Étienne Fabre Gauthier Haddad Imbert Joly Klein Lopez Marchand Noël Olivier Perrin Renaud'.split(
    ' ',
  );
const parentNames = 'Camille Dominique Claude Alix Morgan'.split(' ');

/** Forty-eight invented requests for next September, more than the places that school will free. */
export async function seedAdmissions(scope: Scope): Promise<void> {
  const { today } = scope;
  const start = nextSchoolYear(today).from;
  await changeAdmissionSettings(scope, {
    isOpen: true,
    intro: 'La commission se réunit au printemps pour la rentrée, puis à chaque place qui se libère.',
    questions: [{ label: 'Comment avez-vous connu la crèche ?', isRequired: false }],
  });
  const added = [];
  for (const [index, { priority, ...request }] of inventRequests(48, start, 20_270_901).entries()) {
    const lastName = only(lastNames.slice(index % lastNames.length));
    const guardian = {
      name: `${only(parentNames.slice(index % parentNames.length))} ${lastName}`,
      email: null,
      phone: `06 39 98 02 ${index + 10}`,
      knownId: null,
    };
    const family = await insertFamily(scope, {
      guardians: [guardian],
      city: priority > 0 ? 'Marseille' : 'Cassis',
      isSingleParent: priority > 1,
      language: 'fr',
    });
    const latest = addMonthsToDay(today, 6);
    const wish = checkedWish(scope, {
      ...request,
      birthDate: request.birthDate < latest ? request.birthDate : latest,
      childName: `${only(firstNames.slice(index % firstNames.length))} ${lastName}`,
    });
    added.push({
      ...wish,
      familyId: family.id,
      status: index < 45 ? ('waiting' as const) : ('received' as const),
      requestedOn: addDays(today, 3 * (index - 48)),
    });
  }
  await insertApplications(scope, added);
}
