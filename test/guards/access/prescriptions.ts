import { formWith, samplePdf } from '#test/support/files.ts';
import { forChildsPeople } from '../statuses.ts';

const forFamilyAndAdmin = (status) => [401, status, 404, 403, 403, status, 404];

async function withPrescription({ child, create }) {
  await create(`/api/children/${child.id}/prescription`, formWith('prescription', samplePdf));
  return { id: child.id };
}

export default {
  'GET /api/children/{id}/prescription': [forChildsPeople(200), withPrescription],
  'GET /api/children/{id}/prescription/file': [forChildsPeople(200), withPrescription],
  'POST /api/children/{id}/prescription': [
    forFamilyAndAdmin(201),
    ({ child }) => ({ id: child.id, form: formWith('prescription', samplePdf) }),
  ],
  'DELETE /api/children/{id}/prescription': [forFamilyAndAdmin(204), withPrescription],
};
