import { forAdmins } from '../statuses.ts';

const thisYear = () => ({ year: 2026 });

export default {
  'GET /api/bookkeeping/{year}': [forAdmins(200), thisYear],
  'GET /api/bookkeeping/{year}/csv': [forAdmins(200), thisYear],
  'GET /api/bookkeeping/{year}/xlsx': [forAdmins(200), thisYear],
};
