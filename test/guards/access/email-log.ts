import { forAdmins, forOwnAdmin } from '../statuses.ts';

const anInvoiceMail = async ({ admin }) => ({
  id: (await admin.read('/api/admin/emaillogs?q=F-2026')).items[0].id,
});

export default {
  'GET /api/admin/emaillogs': [forAdmins(200)],
  'GET /api/admin/emaillogs/export': [forAdmins(200)],
  'GET /api/admin/emaillogs/{id}/invoice': [forOwnAdmin(200), anInvoiceMail],
  'POST /api/admin/emaillogs/{id}/resend': [forOwnAdmin(200), anInvoiceMail],
};
