import { succeeded } from '#test/support/client.ts';
import { forOwnAdmin } from '#test/guards/statuses.ts';

const forFamilyAndAdmin = (status) => [401, status, 404, 403, 403, status, 404];

const wishOf = ({ id }) => ({ childId: id, date: '2027-01-05', start: '09:00', end: '12:00' });
const aWish = async ({ newChild }) => wishOf(await newChild());
const aRequest = async (world) => ({
  id: (await succeeded(world.parent.post('/api/bookings', await aWish(world)))).id,
});

export default {
  'GET /api/bookings': [[401, 200, 200, 403, 403, 200, 200], (world) => aRequest(world).then(() => ({}))],
  'GET /api/bookings/room': [
    forFamilyAndAdmin(200),
    ({ child }) => ({ childId: child.id, week: '2027-01-05' }),
  ],
  'GET /api/bookings/quote': [forFamilyAndAdmin(200), aWish],
  'POST /api/bookings': [forFamilyAndAdmin(201), aWish],
  'POST /api/bookings/{id}/accept': [[401, 403, 404, 403, 403, 200, 404], aRequest],
  'POST /api/bookings/{id}/decline': [forOwnAdmin(200), aRequest],
  'POST /api/bookings/{id}/cancel': [forFamilyAndAdmin(200), aRequest],
};
