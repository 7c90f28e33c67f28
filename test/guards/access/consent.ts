import { password } from '#test/support/given.ts';
import { forAnyone, forChildsPeople, forSignedIn } from '../statuses.ts';

const theChild = ({ child }) => ({ id: child.id });
const forFamilyAndAdmin = [401, 200, 404, 403, 403, 200, 404];

export default {
  'POST /api/photo-consent/withdrawal': [
    forAnyone(200),
    ({ otherParent }) => ({ email: otherParent.email, password }),
    { ownWorld: true },
  ],
  'GET /api/parent/former-children': [forSignedIn(200)],
  'GET /api/children/{id}/photo-consent': [forFamilyAndAdmin, theChild],
  'POST /api/children/{id}/photo-consent': [
    forFamilyAndAdmin,
    ({ child, parent }) => ({ id: child.id, parentId: parent.id, consent: true }),
  ],
  'GET /api/children/{id}/photo-consent-summary': [forChildsPeople(200), theChild],
};
