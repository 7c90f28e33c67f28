import { randomUUID } from 'node:crypto';
import { formWith, samplePdf } from '#test/support/files.ts';
import { forChildsPeople, forChildsStaff, forOwnAdmin } from '../statuses.ts';

const forFamilyAndAdmin = (status) => [401, status, 404, 403, 403, status, 404];
const grandmother = { name: 'Odile Lefèvre', phone: '06 39 98 00 01', isEmergency: true };

async function withContact({ child, parent, create }) {
  const contact = await create(`/api/children/${child.id}/contacts`, { ...grandmother, parentId: parent.id });
  return { id: child.id, contactId: contact.id };
}

async function terms({ child, parent, create }) {
  await create(`/api/children/${child.id}/prescription`, formWith('prescription', samplePdf));
  const period = { from: '2026-11-01', until: '2027-11-01' };
  return { id: child.id, medicine: 'Secret allergy syrup', dose: '5 ml', parentId: parent.id, ...period };
}

async function withTreatment(world) {
  const treatment = await world.create(`/api/children/${world.child.id}/treatments`, await terms(world));
  return { id: world.child.id, treatmentId: treatment.id };
}

async function newDose(world) {
  return {
    ...(await withTreatment(world)),
    id: randomUUID(),
    childId: world.child.id,
    overrideReason: 'Recraché',
  };
}

export default {
  'GET /api/health-register': [[401, 403, 403, 403, 403, 200, 200]],
  'GET /api/children/{id}/safety': [
    forChildsPeople(200),
    async ({ child, otherGuardian, create }) => {
      const theirs = { ...grandmother, relation: 'Secret street', parentId: otherGuardian.id };
      await create(`/api/children/${child.id}/contacts`, theirs);
      await create(`/api/children/${child.id}/barred`, { name: 'Marc Vidal', note: 'Secret street' });
      return { id: child.id };
    },
  ],
  'PUT /api/children/{id}/safety': [
    forChildsStaff(200),
    ({ child }) => ({ id: child.id, doctorName: 'Dr Aubert' }),
  ],
  'POST /api/children/{id}/contacts': [
    forChildsPeople(201),
    ({ child }) => ({ id: child.id, ...grandmother }),
  ],
  'PUT /api/children/{id}/contacts/{contactId}': [
    forChildsPeople(200),
    async (world) => {
      world.contactToChange ??= await withContact(world);
      return { ...world.contactToChange, mayCollect: true };
    },
  ],
  'DELETE /api/children/{id}/contacts/{contactId}': [forChildsPeople(204), withContact],
  'POST /api/children/{id}/barred': [forOwnAdmin(201), ({ child }) => ({ id: child.id, name: 'Marc Vidal' })],
  'DELETE /api/children/{id}/barred/{personId}': [
    forOwnAdmin(204),
    async ({ child, create }) => ({
      id: child.id,
      personId: (await create(`/api/children/${child.id}/barred`, { name: 'Marc Vidal' })).id,
    }),
  ],
  'GET /api/children/{id}/medication': [
    forChildsPeople(200),
    async (world) => ({ id: (await withTreatment(world)).id }),
  ],
  'POST /api/children/{id}/treatments': [forFamilyAndAdmin(201), terms],
  'POST /api/children/{id}/treatments/{treatmentId}/withdraw': [forFamilyAndAdmin(200), withTreatment],
  'POST /api/medication/doses': [forChildsStaff(201), newDose],
  'POST /api/medication/corrections': [
    forChildsStaff(201),
    async (world) => {
      const wrong = await world.create('/api/medication/doses', await newDose(world));
      return {
        id: randomUUID(),
        childId: world.child.id,
        correctsId: wrong.id,
        cancels: true,
        note: 'Refusé',
      };
    },
  ],
};
