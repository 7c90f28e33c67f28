import { forChildsPeople, forSignedIn } from '../statuses.ts';

const theChild = ({ child }) => ({ id: child.id });
const forFamilyAndAdmin = [401, 200, 404, 403, 403, 200, 404];

export default {
  'GET /api/parent/former-children': [forSignedIn(200)],
  'GET /api/children/{id}/photo-consent': [forFamilyAndAdmin, theChild],
  'POST /api/children/{id}/photo-consent': [
    forFamilyAndAdmin,
    ({ child, parent }) => ({ id: child.id, parentId: parent.id, consent: true }),
  ],
  'GET /api/children/{id}/photo-consent-summary': [forChildsPeople(200), theChild],
};
