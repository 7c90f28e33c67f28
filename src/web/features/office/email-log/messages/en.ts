import type fr from './fr.ts';

export default {
  title: 'E-mail log',
  subtitle: 'The messages addressed to families and to the team.',
  adminsOnly: 'The e-mail log is for admins only.',
  export: 'Export as CSV',
  exportFailed: (reason) => `The export failed. ${reason}`,
  counts: { total: 'E-mails', sent: 'Sent', pending: 'Pending', error: 'Failed' },
  statuses: { sent: 'Sent', pending: 'Pending', error: 'Error' },
  noMailServer:
    'This site has no mail server: a “Pending” message has not been sent. You can resend it from here once whoever hosts the site has set one up.',
  filters: {
    search: 'Name, subject or invoice',
    month: 'Month',
    allMonths: 'All months',
    status: 'Status',
    allStatuses: 'All statuses',
    clear: 'Clear the filters',
  },
  empty: {
    none: { title: 'No e-mail yet', text: 'Invitations, invoices and reminders will appear here.' },
    demo: {
      title: 'The demo sends no e-mail',
      text: 'Its families are invented. In your own centre, each invitation, invoice and reminder will appear here.',
    },
    invite: 'Invite a parent',
    noMatch: 'No e-mail matches',
  },
  list: 'E-mails',
  row: {
    view: (number) => `View invoice ${number}`,
    download: (number) => `Download invoice ${number}`,
    downloadFailed: (reason) => `The invoice could not be downloaded. ${reason}`,
    resend: 'Resend',
    resent: (address) => `E-mail sent again to ${address}.`,
    resendFailed: 'Sending failed: the log gives the reason.',
    reason: 'Reason:',
  },
  retention: 'The log is kept for a year, and for good for invoices. It never shows what a message says.',
} satisfies typeof fr;
