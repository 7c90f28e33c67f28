import { succeeded } from '#test/support/client.ts';
import { formWith } from '#test/support/files.ts';
import { forAdmins, forAnyone, forOwnAdmin } from '#test/guards/statuses.ts';
import { addRequest, formOf, apply, wishOf } from '#test/support/admissions.ts';

const aRequest = async ({ admin }) => ({
  id: (await addRequest(admin, { childName: 'Iris Secretname', until: '2027-09-30' })).id,
});
const withFields = (fields) => async (world) => ({ ...(await aRequest(world)), ...fields });

async function anOffer(world) {
  const request = await aRequest(world);
  await world.create('/api/admissions/offers', { offers: [request] });
  return request;
}

async function theForm({ admin }) {
  await succeeded(admin.put('/api/admissions/settings', { isOpen: true }));
  return { id: admin.centerId };
}

/** From a new address each time, since one sends few. */
async function aLink({ given, admin }) {
  const { token, id, form } = await apply({ ...given.anotherCenter(), admin: async () => admin });
  return { token, version: 0, id, ...form, children: [{ ...form.children[0], id }] };
}

const aFile = () => ({
  form: formWith(
    'file',
    Buffer.from("Enfant;Naissance;Date d'entrée;Lundi\nIris Fabre;13/10/2026;13/09/2027;8h-18h"),
    { name: 'demandes.csv' },
  ),
});

export default {
  'GET /api/applications': [forAdmins(200), (world) => aRequest(world).then(() => ({}))],
  'GET /api/applications/template': [forAdmins(200)],
  'GET /api/applications/{id}': [forOwnAdmin(200), aRequest],
  'POST /api/applications': [forAdmins(201), () => wishOf()],
  'POST /api/applications/import': [forAdmins(200), aFile],
  'PUT /api/applications/{id}': [forOwnAdmin(200), withFields({ notes: 'Rappelée' })],
  'DELETE /api/applications/{id}': [forOwnAdmin(204), aRequest],
  'PUT /api/applications/{id}/status': [forOwnAdmin(204), withFields({ status: 'declined' })],
  'PUT /api/applications/{id}/pin': [forOwnAdmin(204), withFields({ pin: 'pinned' })],
  'POST /api/applications/{id}/decisions': [forOwnAdmin(204), withFields({ outcome: 'wait' })],
  'GET /api/applications/{id}/link': [forOwnAdmin(200), aRequest],
  'POST /api/applications/{id}/accept': [forOwnAdmin(200), anOffer],
  'GET /api/admissions/settings': [forAdmins(200)],
  'PUT /api/admissions/settings': [forAdmins(200), () => ({ offerDays: 10 })],
  'POST /api/admissions/proposal': [forAdmins(200), () => ({ from: '2027-08-02', until: '2027-08-06' })],
  'POST /api/admissions/offers': [forOwnAdmin(204), async (world) => ({ offers: [await aRequest(world)] })],
  'DELETE /api/admissions/candidates': [forAdmins(204)],
  'GET /api/apply/{id}': [forAnyone(200), theForm],
  'POST /api/apply/{id}': [forAnyone(201), async (world) => ({ ...(await theForm(world)), ...formOf() })],
  'POST /api/application/read': [forAnyone(200), aLink],
  'POST /api/application/change': [forAnyone(200), aLink],
  'POST /api/application/answer': [
    forAnyone(200),
    async (world) => ({ ...(await aLink(world)), answer: 'confirm' }),
  ],
};
