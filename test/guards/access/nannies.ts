import { forAdmins, forChildsPeople, forChildsStaff, forOwnAdmin, forSignedIn } from '../statuses.ts';

const theNanny = ({ nanny }) => ({ id: nanny.id });

export default {
  'GET /api/nannies': [forSignedIn(200)],
  'GET /api/nannies/{id}': [forChildsPeople(200), theNanny],
  'POST /api/nannies': [forAdmins(201), () => ({ name: 'New Nanny' })],
  'PUT /api/nannies/{id}': [forChildsStaff(200), theNanny],
  'GET /api/nannies/{id}/cotisation': [forChildsStaff(200), theNanny],
  'PUT /api/nannies/{id}/cotisation': [forOwnAdmin(200), theNanny],
};
