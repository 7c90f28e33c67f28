import { addDays } from '#contract/days.ts';
import { succeeded } from '#test/support/client.ts';
import { formWith, samplePdf } from '#test/support/files.ts';
import { forAdmins, forChildsPeople, forOwnAdmin } from '../statuses.ts';

let declared = 0;
/** A day of its own each time, since the same one cannot be declared twice. */
const absence = ({ child }) => ({
  childId: child.id,
  firstDay: addDays('2027-03-01', declared++),
  note: 'Secret street',
});
const notice = ({ child }) => ({
  childId: child.id,
  kind: 'delay',
  expectedAt: '10:30',
  note: 'Secret street',
});
const withoutNote = (content) => (world) => ({ ...content(world), note: undefined });

/** Made by the caller where they may, since only its author or an admin withdraws it. */
const theirOwn = (path, content) => async (world, caller) => {
  const author = [world.parent, world.nanny].includes(caller) ? caller : world.admin;
  return { id: (await succeeded(author.post(path, { ...content(world), note: 'A note of their own' }))).id };
};

export default {
  'GET /api/children/{id}/declarations': [
    forChildsPeople(200),
    async (world) => {
      await world.create('/api/absences', absence(world));
      await world.create('/api/day-notices', notice(world));
      return { id: world.child.id };
    },
  ],
  'GET /api/absences': [forAdmins(200)],
  'GET /api/absences/{id}': [forOwnAdmin(200), theirOwn('/api/absences', absence)],
  'POST /api/absences': [forChildsPeople(201), withoutNote(absence)],
  'PUT /api/absences/{id}': [forOwnAdmin(200), theirOwn('/api/absences', absence)],
  'DELETE /api/absences/{id}': [forChildsPeople(204), theirOwn('/api/absences', absence)],
  'POST /api/absences/{id}/certificate': [
    [401, 201, 404, 403, 403, 201, 404],
    async (world) => ({
      ...(await theirOwn('/api/absences', absence)(world)),
      form: formWith('file', samplePdf),
    }),
  ],
  'POST /api/day-notices': [forChildsPeople(201), withoutNote(notice)],
  'DELETE /api/day-notices/{id}': [forChildsPeople(204), theirOwn('/api/day-notices', notice)],
};
