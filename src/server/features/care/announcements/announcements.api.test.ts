import { twoHomes, withFiles } from '#test/support/messages.ts';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { samplePdf, samplePng } from '#test/support/files.ts';
import { randomUUID } from 'node:crypto';
import { pictures, publish } from '#test/support/feed.ts';
import { expect } from 'vitest';
import { addSection, placeIn } from '#test/support/sections.ts';

const titlesOf = async (person) =>
  (await person.read('/api/announcements')).announcements.map(({ title }) => title);

async function twoSections(given) {
  const homes = await twoHomes(given);
  const neighbour = await given.parent({ name: 'Sofia Benali' });
  const colleague = await given.nanny({ name: 'Inès Morel' });
  const bigs = await addSection(homes.admin, 'Grands', 10, { nannyIds: [colleague.id] });
  await placeIn(homes.admin, await given.child({ name: 'Ilyès', parentId: neighbour.id }), bigs);
  return { ...homes, neighbour, colleague, toBabies: { reach: 'sections', sectionIds: [homes.section.id] } };
}

test('a section’s announcement reaches its families alone, with its PDF, and each reply is private', async ({
  given,
}) => {
  const { admin, nanny, colleague, mother, father, neighbour, toBabies, changeFather } =
    await twoSections(given);
  const form = withFiles({ ...toBabies, title: 'Réunion jeudi', asks: 'attendance' }, [
    'Ordre du jour.pdf',
    samplePdf,
  ]);
  const { id, attachments } = await succeeded(admin.post('/api/announcements', form));
  const file = `/api/announcements/${id}/files/${attachments[0].id}`;

  expect(await Promise.all([mother, nanny, neighbour, colleague].map(titlesOf))).toEqual([
    ['Réunion jeudi'],
    ['Réunion jeudi'],
    [],
    [],
  ]);
  expect([(await mother.get(file)).bytes, (await neighbour.get(file)).status]).toEqual([samplePdf, 404]);
  await succeeded(mother.post(`/api/announcements/${id}/read`, { reply: 'coming' }));
  await succeeded(mother.post(`/api/announcements/${id}/read`));
  expect((await mother.post(`/api/announcements/${id}/read`, { reply: 'confirmed' })).body.code).toBe(
    'not_asked',
  );
  expect((await father.read('/api/announcements')).announcements[0]).toMatchObject({
    own: { isRead: false, reply: null },
    tally: null,
  });
  expect((await admin.read('/api/announcements')).announcements[0].tally).toEqual({
    sent: 2,
    read: 1,
    replied: 1,
    coming: 1,
  });

  await changeFather({ suspended: true });
  expect([await titlesOf(father), (await father.get(file)).status]).toEqual([[], 404]);
});

test('a reminder goes once, to those who have not answered, and no mail has the text', async ({
  given,
  mailTo,
}) => {
  const { admin, mother, father, toBabies } = await twoSections(given);
  const body = { ...toBabies, announcementId: randomUUID(), title: 'Poux', asks: 'confirmation' };
  const [{ id }] = await Promise.all([1, 2].map(() => succeeded(admin.post('/api/announcements', body))));
  await succeeded(mother.post(`/api/announcements/${id}/read`, { reply: 'confirmed' }));
  await succeeded(father.post(`/api/announcements/${id}/read`));

  expect(await succeeded(admin.post(`/api/announcements/${id}/remind`))).toEqual({ reminded: 1 });
  expect((await admin.post(`/api/announcements/${id}/remind`)).body.code).toBe('reminded_lately');
  const mails = async (person) =>
    (await mailTo(person.email))
      .filter(({ subject }) => /annonce/.test(subject))
      .map(({ text }) => text.includes('Poux'));
  expect([await mails(mother), await mails(father)]).toEqual([[false], [false, false]]);
});

test('a nanny reaches only her families, photos show no child, and the pinned come first', async ({
  given,
}) => {
  const { admin, nanny, mother, neighbour, toBabies } = await twoSections(given);
  const send = (person, body, ...files) =>
    person.post('/api/announcements', withFiles({ title: 'Titre', ...body }, ...files));

  expect([
    (await send(nanny, { reach: 'center' })).status,
    (await send(nanny, { reach: 'families', parentIds: [neighbour.id] })).status,
  ]).toEqual([403, 404]);
  expect((await send(nanny, toBabies, ['a.png', samplePng])).body.code).toBe('children_not_identified');
  await succeeded(send(admin, { reach: 'center', title: 'Règlement', isPinned: true }));
  const { id } = await succeeded(send(nanny, { ...toBabies, noChild: true }, ['a.png', samplePng]));
  expect(await titlesOf(mother)).toEqual(['Règlement', 'Titre']);

  await succeeded(nanny.delete(`/api/announcements/${id}`));
  expect([await titlesOf(mother), (await mother.read('/api/notifications/unread-count')).messages]).toEqual([
    ['Règlement'],
    1,
  ]);
});

test('a post that is limited to a section is seen, served and notified there alone', async ({ given }) => {
  const { admin, nanny, colleague, mother, neighbour, section } = await twoSections(given);
  const { id, medias } = await publish(
    admin,
    pictures(1, { text: 'Peinture', noChild: true, sectionId: section.id }),
  );
  const reachOf = async (person) => [
    (await person.read('/api/feed')).posts.length,
    (await person.get(medias[0].url)).status,
    (await person.get(`/api/feed/${id}/comments`)).status,
    (await person.read('/api/notifications')).items.filter(({ link }) => link.includes(id)).length,
  ];

  for (const person of [mother, nanny]) expect(await reachOf(person)).toEqual([1, 200, 200, 1]);
  for (const person of [neighbour, colleague]) expect(await reachOf(person)).toEqual([0, 404, 404, 0]);
});
