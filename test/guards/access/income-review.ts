import { succeeded } from '#test/support/client.ts';
import { formWith, samplePdf } from '#test/support/files.ts';
import { forAdmins, forOwnAdmin } from '#test/guards/statuses.ts';

const prepared = new WeakSet();

/** A contract that is priced on the parent's household, in two years that no other row touches. */
async function onPsu(world) {
  if (!prepared.has(world)) {
    prepared.add(world);
    await world.given.contract(world.child, {
      tariff: 'psu',
      parentId: world.parent.id,
      firstDay: '2040-12-20',
      lastDay: '2041-01-10',
    });
    await succeeded(world.admin.put('/api/tariffs/psu/scale/2040-01-01', {}));
  }
  return world;
}

const review = ({ parent }) => ({
  year: 2040,
  households: [{ parentId: parent.id, yearlyResources: 36_000, children: 2 }],
});

async function reviewed(world) {
  await succeeded((await onPsu(world)).admin.put('/api/income-reviews/2040', review(world)));
  return { year: 2040 };
}

async function submitted(world) {
  await onPsu(world);
  const { id } = await succeeded(
    world.parent.post(
      '/api/income-reviews/2041/submission?yearlyResources=30000&children=1',
      formWith('file', samplePdf),
    ),
  );
  return { id };
}

export default {
  'GET /api/income-reviews/{year}': [[401, 200, 200, 403, 403, 200, 200], reviewed],
  'PUT /api/income-reviews/{year}': [forOwnAdmin(200), (world) => onPsu(world).then(review)],
  'POST /api/income-reviews/{year}/submission': [
    [401, 201, 409, 403, 403, 403, 403],
    (world) =>
      onPsu(world).then(() => ({
        year: 2041,
        yearlyResources: 30_000,
        children: 1,
        form: formWith('file', samplePdf),
      })),
  ],
  'GET /api/income-submissions/{id}/proof': [[401, 200, 404, 403, 403, 200, 404], submitted],
  'POST /api/income-submissions/{id}/answer': [
    forOwnAdmin(200),
    async (world) => ({ ...(await submitted(world)), accepted: false }),
  ],
  'POST /api/income-reviews/{year}/requests': [forAdmins(200), reviewed],
  'POST /api/income-reviews/{year}/letters': [forAdmins(200), reviewed],
  'GET /api/income-reviews/{year}/letters': [[401, 403, 403, 403, 403, 200, 409], reviewed],
  'GET /api/income-reviews/{year}/letters/{parentId}': [
    [401, 200, 404, 403, 403, 200, 404],
    async (world) => ({ ...(await reviewed(world)), parentId: world.parent.id }),
  ],
};
