import { addDays, addMonthsToDay } from '#contract/days.ts';
import type { DemoRole } from '#contract/features/hosting/demo/endpoints.ts';
import { fold } from '#contract/names.ts';
import { createAccount, demoDomain } from '#server/features/identity/index.ts';
import { createChildCard } from '#server/features/office/index.ts';
import { addNanny, addParent, director, families, team } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import { daysAgo, type Cast } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';

export const town = {
  postalCode: '13008',
  city: 'Marseille',
  region: "Provence-Alpes-Côte d'Azur",
  country: 'France',
};

function emailOf(name: string): string {
  return (
    fold(name)
      .replaceAll(' ', '.')
      .replace(/[^a-z.]/g, '') + demoDomain
  );
}

function phoneOf(index: number): string {
  return `06 39 98 01 ${String(index + 10)}`;
}

const entrants: Record<DemoRole, string> = {
  director,
  nanny: only(team).name,
  parent: only(only(families).guardians)[0],
  finance: 'Odile Vasseur',
};

const diplomas = ['auxiliaire', 'eje', 'cap', 'cap', 'auxiliaire', 'nurse', 'cap', 'none'] as const;

/** By rank in the team. The substitute has no hours of her own. */
const workOf = (rank: number) => ({ qualification: diplomas[rank], weeklyHours: rank === 3 ? 0 : 39 });

export const entryEmail = (role: DemoRole) => emailOf(entrants[role]);

export async function seedPeople(present: Scope): Promise<Cast> {
  const scope = daysAgo(present, 120);
  const open = async (role: DemoRole) =>
    (
      await createAccount(scope, {
        name: entrants[role],
        email: entryEmail(role),
        isAdmin: role === 'director',
        isFinance: role === 'finance',
      })
    ).id;
  const accountIds = {
    director: await open('director'),
    nanny: await open('nanny'),
    parent: await open('parent'),
  };
  await open('finance');
  const cast: Cast = { accountIds, nannyIds: [], children: [] };

  let phones = 0;
  for (const [index, nanny] of team.entries()) {
    const signIn = { email: emailOf(nanny.name), userId: index === 0 ? accountIds.nanny : undefined };
    cast.nannyIds.push(
      await addNanny(scope, {
        ...workOf(index),
        ...nanny,
        ...signIn,
        ...town,
        contact: phoneOf(phones++),
      }),
    );
  }

  for (const family of families) {
    const enrolment = family === families.at(-1) ? present : scope;
    const guardians = [];
    for (const [name, address, share] of family.guardians) {
      const signIn = {
        email: emailOf(name),
        userId: name === entrants.parent ? accountIds.parent : undefined,
      };
      guardians.push({
        share,
        parentId: await addParent(enrolment, { name, address, phone: phoneOf(phones++), ...signIn, ...town }),
      });
    }
    for (const { ageInMonths, nanny, weekdays, hours, ...child } of family.children) {
      const nannyId = nanny === undefined ? null : only(cast.nannyIds.slice(nanny));
      const birthDate = addDays(addMonthsToDay(present.today, -ageInMonths), -(ageInMonths % 9) - 3);
      const payCotisation = enrolment === scope;
      const id = await createChildCard(enrolment, {
        ...child,
        birthDate,
        guardians,
        nannyIds: nannyId ? [nannyId] : [],
        payCotisation,
      });
      cast.children.push({
        id,
        name: child.name,
        nannyId,
        birthDate,
        hours,
        weekdays,
        parentIds: guardians.map(({ parentId }) => parentId),
      });
    }
  }
  return cast;
}
