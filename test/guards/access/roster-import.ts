import { formWith } from '#test/support/files.ts';
import { forAdmins } from '../statuses.ts';

const roster = () => ({ form: formWith('file', 'Enfant;Âge\nIlyès Benali;2', { name: 'enfants.csv' }) });

export default {
  'GET /api/import/template': [forAdmins(200)],
  'POST /api/import/preview': [forAdmins(200), roster],
  'POST /api/import': [forAdmins(200), roster, { ownWorld: true }],
};
