import { succeeded } from '#test/support/client.ts';
import { forAnyone, forSignedIn } from '../statuses.ts';

/** None of these callers is a super-admin. */
const forSuperAdmins = forSignedIn(403);
const review = { content: 'Très pratique.' };
let written;
const aReview = ({ given }) => (written ??= succeeded(given.visitor().post('/api/reviews', review)));

export default {
  'GET /api/reviews': [forAnyone(200)],
  'GET /api/reviews/summary': [forAnyone(200)],
  'POST /api/reviews': [forAnyone(201), () => review],
  'GET /api/reviews/admin': [forSuperAdmins],
  'GET /api/reviews/pending-count': [forSuperAdmins],
  'PATCH /api/reviews/{id}': [
    forSuperAdmins,
    async (world) => ({ id: (await aReview(world)).id, approved: true }),
  ],
  'DELETE /api/reviews/{id}': [forSuperAdmins, async (world) => ({ id: (await aReview(world)).id })],
};
