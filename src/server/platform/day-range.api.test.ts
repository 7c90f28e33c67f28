import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

const lateInUtc = '2025-03-31T23:30:00Z';
const inParis = '2025-04-01';

test.for(['/api/children', '/api/nannies', '/api/parent'])(
  '%s reads an instant given for a birth date in the centre’s zone',
  async (path, { given }) => {
    const admin = await given.admin();
    const person = await succeeded(admin.post(path, { name: 'Noé', sexe: 'masculin', birthDate: lateInUtc }));
    const changed = await succeeded(admin.put(`${path}/${person.id}`, { birthDate: '2025-05-31T22:00:00Z' }));
    expect([person.birthDate, changed.birthDate]).toEqual([inParis, '2025-06-01']);
  },
);

test('so do one’s own profile and the start of a rate', async ({ given }) => {
  const admin = await given.admin();
  expect((await admin.put('/api/user/me', { birthDate: lateInUtc })).body.birthDate).toBe(inParis);
  expect((await given.settings({ dailyRate: 3, dailyRateFrom: lateInUtc })).dailyRateFrom).toBe(inParis);
});
