import { succeeded } from '#test/support/client.ts';
import { formWith, samplePdf, samplePng } from '#test/support/files.ts';
import { forAdmins, forChildsPeople, forOwnAdmin, forSignedIn } from '../statuses.ts';

const forFamilyAndAdmin = (status) => [401, status, 404, 403, 403, status, 404];
const ofChild = ({ child }) => ({ id: child.id });
const newType = () => ({ name: 'Carte Vitale', privacy: 'health' });
const newAuthorisation = () => ({ name: 'Piscine' });
const picture = () => formWith('file', samplePng, { name: 'face.png', type: 'image/png' });

async function checklist({ admin }) {
  await succeeded(admin.put('/api/centers/settings', { modules: ['enrolment'] }));
  return admin.read('/api/checklist');
}

const aType = async (world) => ({ id: (await checklist(world)).types[0].id });

async function aDocument({ child, parent }) {
  return succeeded(
    parent.post(`/api/children/${child.id}/documents?kind=prescription`, formWith('file', samplePdf)),
  );
}

async function withPortrait({ child, create }) {
  await create(`/api/children/${child.id}/portrait`, picture());
  return { id: child.id };
}

export default {
  'GET /api/checklist': [forAdmins(200)],
  'POST /api/checklist/documents': [forAdmins(201), newType],
  'PUT /api/checklist/documents/{id}': [forOwnAdmin(200), aType],
  'DELETE /api/checklist/documents/{id}': [
    forOwnAdmin(204),
    async ({ create }) => ({ id: (await create('/api/checklist/documents', newType())).id }),
  ],
  'POST /api/checklist/authorisations': [forAdmins(201), newAuthorisation],
  'DELETE /api/checklist/authorisations/{id}': [
    forOwnAdmin(204),
    async ({ create }) => ({ id: (await create('/api/checklist/authorisations', newAuthorisation())).id }),
  ],
  'GET /api/children/{id}/file': [
    forChildsPeople(200),
    (world) => checklist(world).then(() => ofChild(world)),
  ],
  'GET /api/files': [forAdmins(200)],
  'POST /api/files/paper': [forAdmins(200), ({ child }) => ({ childIds: [child.id] })],
  'POST /api/files/reminders': [forAdmins(200), ({ child }) => ({ childIds: [child.id] })],
  'POST /api/children/{id}/documents': [
    forFamilyAndAdmin(201),
    (world) => ({ ...ofChild(world), kind: 'care_plan', form: formWith('file', samplePdf) }),
  ],
  'POST /api/children/{id}/documents/paper': [
    forOwnAdmin(201),
    async (world) => ({ ...ofChild(world), typeId: (await aType(world)).id }),
  ],
  'GET /api/documents/{id}': [forChildsPeople(200), aDocument],
  'PUT /api/documents/{id}': [
    forOwnAdmin(204),
    async (world) => ({ ...(await aDocument(world)), accepted: true }),
  ],
  'DELETE /api/documents/{id}': [forFamilyAndAdmin(204), aDocument],
  'PUT /api/children/{id}/authorisations/{authorisationId}': [
    forFamilyAndAdmin(204),
    async (world, caller) => ({
      ...ofChild(world),
      authorisationId: (await checklist(world)).authorisations[0].id,
      // A paper answer cannot replace one that was given online.
      parentId: (caller === world.admin ? world.otherGuardian : world.parent).id,
      granted: true,
    }),
  ],
  'GET /api/portraits': [forSignedIn(200)],
  'GET /api/children/{id}/portrait': [forChildsPeople(200), withPortrait],
  'POST /api/children/{id}/portrait': [
    forChildsPeople(204),
    (world) => ({ ...ofChild(world), form: picture() }),
  ],
  'DELETE /api/children/{id}/portrait': [forChildsPeople(204), withPortrait],
};
