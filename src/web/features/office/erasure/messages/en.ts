import { exportFreshHours, noticeDays } from '#contract/features/office/erasure/rules.ts';
import { en as count } from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Your data',
  subtitles: {
    admin: 'Export, erase, and choose how long to keep.',
    other: 'Take a copy of what Frimousse knows about you.',
  },
  own: {
    title: 'My data',
    hint: 'A zip archive: your account, records and posts and, for a parent, their invoices and their children’s records.',
    download: 'Download my data',
    rights: 'To have a record corrected or erased, ask the centre’s director.',
  },
  center: {
    title: 'The centre’s export',
    hint: 'A zip archive: every spreadsheet, invoice, prescription and photo, and the list of families, ready to be imported again.',
    download: 'Download the export',
    started: 'The download is starting. Your browser shows its progress.',
    sensitive: 'It holds health data and is not encrypted: keep it somewhere safe.',
  },
  retention: {
    title: 'Retention and erasure',
    hint:
      `An archived record is erased at the end of this period. Admins are warned at least ${noticeDays} days before. ` +
      `Messages and announcements that are older are deleted, from ${noticeDays} days after a change. Invoices are kept.`,
    label: 'Retention period',
    years: (years) => count(years, 'year'),
    saved: 'Retention period saved.',
    list: 'Archived records',
    search: 'Search for a record',
    noMatch: 'No archived record has this name.',
    empty: 'No archived records',
    emptyHint: 'A child, a parent or a nanny whom you delete is archived first, and appears here.',
    kinds: { child: 'Child', parent: 'Parent', nanny: 'Nanny' },
    archivedOn: (day) => `archived on ${day}`,
    eraseOn: (day) => `To be erased on ${day}`,
    waiting: 'Erasure waiting',
    erase: 'Erase',
    eraseNamed: (name) => `Erase ${name}`,
  },
  erasure: {
    question: (name) => `Erase ${name}?`,
    blocked: 'This record cannot be erased yet',
    openMonth: (month) => `See ${month}`,
    removed: 'Will be erased',
    kept: 'Will be kept',
    child: {
      removed:
        'Their record, health details, prescription, medicines, daily log, reports and contacts, and the photos of the posts that show them.',
      kept: 'The invoices as they were issued and, without the name, the contracts, days and absences that they rest on.',
    },
    parent: {
      removed:
        'Their record, their contact details, the contacts that they gave and, unless they have another role, their account and posts.',
      kept: 'Invoices, payments, the income that set a price, their signature on a medicine’s authorisation, and any refusal of photos.',
    },
    nanny: {
      removed:
        'Their record, their contact details and, unless they have another role, their account and posts.',
      kept: 'Without the name, their planning, shifts and reports. The name stays in the medication register.',
    },
    owed: (amount) => `They still owe ${amount}. You will no longer be able to send them a reminder.`,
    credit: (amount) => `You owe them ${amount}. Their contact details are about to go.`,
    certificate: 'Give the family its tax certificate first: it can no longer be made afterwards.',
    final: 'This cannot be undone.',
    confirm: 'Erase for good',
    done: 'Record erased.',
  },
  deletion: {
    title: 'Deleting the centre',
    hint: `Deletes every record, invoice, file and account for good. The export must have been downloaded in the last ${exportFreshHours} hours.`,
    demo: 'The demo cannot be deleted.',
    open: 'Delete the centre',
    question: 'Delete the centre?',
    consequence:
      'Everything is deleted, for the team and for the parents, and any subscription stops at once, with no refund. This cannot be undone.',
    invoices:
      'The export will be your only copy of the invoices, which must be kept for 10 years. Check that it opens.',
    name: 'Name of the centre',
    nameHint: (name) => `Type “${name}” to confirm.`,
    confirm: 'Delete everything',
    done: 'The centre has been deleted.',
  },
  byPassword: {
    title: 'Export your centre',
    subtitle: 'Even without a subscription, an admin can take all of the data.',
    email: 'E-mail',
    password: 'Password',
    working: 'The export is being prepared. With many photos, this can take several minutes.',
    done: 'The export has been downloaded.',
    toLogin: 'Back to sign-in',
    center: 'Centre',
  },
} satisfies typeof fr;
