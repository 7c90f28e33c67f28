import { joinedAsParent, treasurer } from '#test/support/admins.ts';
import { succeeded } from '#test/support/client.ts';
import { uniqueEmail } from '#test/support/given.ts';

/** What some callers must never find in an answer, whatever the route. */
const secrets = {
  center: ['Secretname', 'Secret allergy'],
  otherGuardian: ['Secret street', '06 39 98 77 77', 'secret.guardian'],
};

/**
 * The callers, in the order of a row's statuses. `parent` is a guardian of `child`, and `nanny` is
 * linked to that child. The two "other" ones are in the same centre, with a child of their own.
 */
export const callers = {
  signedOut: Object.values(secrets).flat(),
  parent: secrets.otherGuardian,
  otherParent: Object.values(secrets).flat(),
  nanny: [],
  otherNanny: Object.values(secrets).flat(),
  admin: [],
  otherAdmin: Object.values(secrets).flat(),
};

/** Further guardians of `child`. They have no status in a row, but try every read and must learn none of this. */
export const onlookers = {
  nannyGuardian: secrets.otherGuardian,
  guardianWithoutAuthority: [...secrets.otherGuardian, 'Secret allergy'],
  suspendedGuardian: Object.values(secrets).flat(),
};

/** `finance` keeps the accounts. `neighbour` is in the place of `otherParent`, and is the admin of another centre. */
export const outsiders = { neighbour: Object.values(secrets).flat(), finance: ['Secret allergy'] };

export async function withOutsiders(world) {
  const { given, admin, otherChild } = world;
  const neighbour = await joinedAsParent(given, await given.anotherCenter().admin());
  await succeeded(
    admin.put(`/api/children/${otherChild.id}`, {
      guardians: [...otherChild.guardians, { parentId: neighbour.id }],
    }),
  );
  return { ...world, neighbour, finance: await treasurer(given) };
}

/** They pay nothing and have no authority, so that they change no row's bill or consent. */
export async function withOnlookers(world) {
  const { given, admin, create, child } = world;
  const nannyGuardian = await given.nanny({ name: 'Lucie Garnier' });
  const herself = await create('/api/parent', { name: nannyGuardian.name, userId: nannyGuardian.userId });
  const [guardianWithoutAuthority, suspendedGuardian] = [await given.parent(), await given.parent()];
  await succeeded(
    admin.put(`/api/children/${child.id}`, {
      nannyIds: [...child.nannyIds, nannyGuardian.id],
      guardians: [
        ...child.guardians,
        { parentId: herself.id, authority: false },
        { parentId: guardianWithoutAuthority.id, authority: false },
        { parentId: suspendedGuardian.id, authority: false, suspended: true },
      ],
    }),
  );
  return { ...world, nannyGuardian, guardianWithoutAuthority, suspendedGuardian };
}

export async function createWorld(given) {
  const people = {
    signedOut: given.visitor(),
    admin: await given.admin(),
    otherAdmin: await given.anotherCenter().admin(),
    nanny: await given.nanny(),
    otherNanny: await given.nanny({ name: 'Inès Morel' }),
    parent: await given.parent(),
    otherParent: await given.parent({ name: 'Sofia Benali' }),
  };
  const create = (path, fields) => succeeded(people.admin.post(path, fields));
  const otherGuardian = await create('/api/parent', {
    name: "Moussa N'Diaye",
    address: 'Secret street',
    phone: '06 39 98 77 77',
    email: uniqueEmail('secret.guardian'),
  });

  /** Another child of the same parent and nanny, for a call that uses one up. */
  const newChild = () =>
    given.child({
      name: 'Zoé Secretname',
      allergies: 'Secret allergy',
      nannyIds: [people.nanny.id],
      guardians: [otherGuardian, people.parent].map(({ id }) => ({ parentId: id, share: 50 })),
    });

  const child = await newChild();
  const otherChild = await given.child({
    name: 'Ilyès',
    parentId: people.otherParent.id,
    nannyIds: [people.otherNanny.id],
  });
  const [, assignment] = await given.plan(child, people.nanny, ['2026-11-02', '2026-12-16']);
  await given.plan(otherChild, people.otherNanny, ['2026-11-02', '2026-12-16']);
  await create('/api/payment-history/2026/11/close');

  return { ...people, given, create, child, otherChild, otherGuardian, newChild, assignment };
}
