import { forAdmins } from '../statuses.ts';

const thisYear = () => ({ year: 2026 });

const period = () => ({ from: '2026-01-01', to: '2026-12-31' });

export default {
  'GET /api/journals/codes': [forAdmins(200)],
  'PUT /api/journals/codes': [forAdmins(200), () => ({ changes: [{ account: 'sales', code: '7061' }] })],
  'GET /api/journals/csv': [forAdmins(200), period],
  'GET /api/journals/xlsx': [forAdmins(200), period],
  'GET /api/journals/aged-balances': [forAdmins(200)],
  'GET /api/bookkeeping/{year}': [forAdmins(200), thisYear],
  'GET /api/bookkeeping/{year}/csv': [forAdmins(200), thisYear],
  'GET /api/bookkeeping/{year}/xlsx': [forAdmins(200), thisYear],
};
