import { endpoint } from '#contract/endpoint.ts';
import { Credentials } from '#contract/features/identity/accounts/endpoints.ts';

const file = 'application/zip';

export const exportCenter = endpoint('GET /api/export/center', {
  summary: 'The whole centre: its roster, spreadsheets, invoices and files',
  file,
});

export const exportCenterByPassword = endpoint('POST /api/export/center', {
  summary: 'The same, for an admin who cannot sign in because the plan has ended',
  body: Credentials,
  file,
});

export const exportOwnData = endpoint('GET /api/export/me', {
  summary: 'The caller’s own data, with that of the children over whom they hold authority',
  file,
});
