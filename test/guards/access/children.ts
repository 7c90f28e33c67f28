import { forAdmins, forChildsPeople, forChildsStaff, forSignedIn } from '../statuses.ts';

const theChild = ({ child }) => ({ id: child.id });

export default {
  'GET /api/children': [forSignedIn(200)],
  'GET /api/parent/children': [forSignedIn(200)],
  'GET /api/children/{id}': [forChildsPeople(200), theChild],
  'POST /api/children': [forAdmins(201), () => ({ name: 'New', sexe: 'masculin', birthDate: '2025-01-01' })],
  'PUT /api/children/{id}': [forChildsStaff(200), theChild],
  'GET /api/children/{id}/billing': [forChildsPeople(200), theChild],
};
