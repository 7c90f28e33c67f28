import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Filoué',
  subtitle: "The CAF's yearly survey: a row for each child on the PSU, without their name.",
  unconfirmed:
    'The file’s present layout could not be confirmed, so the CAF may refuse this one. Compare its columns with those of your portal.',
  identifiers: 'The centre’s identifiers',
  cafCode: 'CAF code',
  afcNumber: 'AFC file number',
  idequ: 'IDEQU',
  notGiven: 'To enter',
  edit: 'Edit',
  saved: 'Saved.',
  check: 'Check',
  rows: (count) => `${plural.en(count, 'child', 'children')} in the file.`,
  objections: (count) => `Left out at their family’s request: ${count}.`,
  drafts: (months) => `Some invoices are still to be issued for ${months}.`,
  complete: 'Nothing is missing for the children.',
  lacks: (list) => `Missing: ${list}.`,
  gaps: {
    birthDate: 'the date of birth',
    scheme: 'the scheme',
    cafNumber: 'the CAF number',
    town: 'the postcode and town',
    attendance: 'the hours attended',
    totals: 'the former tool’s totals',
    entryDate: 'the entry date',
  },
  download: 'Download the CSV',
} satisfies typeof fr;
