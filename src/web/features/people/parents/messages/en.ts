import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Parents',
  archiveTitle: 'Archived parents',
  subtitles: {
    admin: 'The families, their contact details and this month’s amounts.',
    nanny: 'The parents of the children in your care.',
    archive: 'Restoring a record does not give back a share of a bill that has passed on.',
  },
  add: 'Add a parent',
  search: 'Search for a parent or a child',
  stats: {
    parents: 'Parents',
    children: 'Linked children',
    recent: (days) => `New (${days} days)`,
    annual: 'Annual fees',
  },
  empty: {
    title: 'No parents yet',
    admin: 'Add a parent here, or straight from a child’s record.',
    nanny: 'They will appear here once a child is in your care.',
  },
  card: {
    childCount: (count) => plural.en(count, 'child', 'children'),
    children: 'Children',
    noChild: 'No child found.',
    recent: 'New',
    due: 'Due this month',
    annual: 'Annual fee',
    unknown: 'Unavailable',
  },
  form: {
    edit: (name) => `Edit ${name}`,
    firstName: 'First name',
    lastName: 'Last name',
    required: 'First name, last name and e-mail are required',
    namesRequired: 'First name and last name are required',
    added: 'Parent created.',
    addedWithPassword: 'Parent created with a password.',
    invited: 'Parent created — an invitation has been sent.',
    changed: 'Parent updated.',
    addFailed: 'The parent could not be created.',
    changeFailed: 'The parent could not be updated.',
  },
  removal: {
    question: (name) => `Delete ${name}?`,
    archived: 'Their record is archived and their access as a parent ends. Their invoices are kept.',
    noShare: 'They have no share of a bill to pass on.',
    passes: (child, share, heir) => `Their share for ${child} (${share}) passes to ${heir}.`,
    lapses: (child) => `After this month, no one will pay for ${child}.`,
    from: 'Starting in',
  },
} satisfies typeof fr;
