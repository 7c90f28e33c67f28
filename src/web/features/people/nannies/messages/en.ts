import { availabilityNames, roleNames } from '#contract/features/people/nannies/wording.ts';
import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Nannies',
  archiveTitle: 'Archived nannies',
  subtitles: {
    admin: 'Your team, its availability and its membership fees.',
    nanny: 'Your record, and the colleagues you work with.',
    parent: 'The people who look after your children.',
    archive: 'Restoring a record brings back neither its planning nor its children.',
  },
  add: 'Add a nanny',
  stats: { total: 'Nannies', available: 'Available', onLeave: 'On leave' },
  filters: {
    search: 'Search by name',
    availability: 'Filter by availability',
    anyAvailability: 'Any status',
    experience: 'Filter by experience',
    anyExperience: 'Any level',
    junior: (years) => `Junior (under ${years} years)`,
    senior: (years) => `Senior (${years} years or more)`,
  },
  empty: {
    title: 'No nannies yet',
    admin: 'Add your team, so that you can entrust children to them and fill in the planning.',
    other: 'They will appear here once a child is in their care.',
  },
  roles: roleNames.en,
  availabilities: availabilityNames.en,
  card: {
    experience: (years, written) =>
      years === 0
        ? 'Under a year of experience'
        : `${written} ${years === 1 ? 'year' : 'years'} of experience`,
    planning: 'Planning',
    totalMonthly: 'Total this month',
  },
  form: {
    sections: 'Sections',
    sectionsHint: 'Gives access to their children’s records.',
    edit: (name) => `Edit ${name}`,
    name: 'Name',
    role: 'Job',
    availability: 'Availability',
    experience: 'Years of experience',
    specializations: 'Specialisations',
    specializationsHint: 'Separate them with commas: music, first aid.',
    added: 'Nanny added.',
    invited: 'Nanny added — an invitation has been sent.',
    changed: 'Nanny updated.',
    addFailed: 'The nanny could not be added.',
    changeFailed: 'The nanny could not be updated.',
  },
  cotisation: {
    label: 'Membership fee',
    remaining: (days) => `${plural.en(days, 'day')} left`,
    unpaid: 'Unpaid',
    lapsed: 'To renew',
    pay: 'Pay',
    payLabel: 'Pay the membership fee',
    title: 'Confirm the payment',
    subtitle: (name) => `Monthly membership fee of ${name}`,
    amount: 'Amount',
    fromToday: 'This payment covers a month from today.',
    fromEnd: (date) => `The fee is already paid until ${date}. This payment adds a month.`,
    confirm: 'Confirm',
    done: (date) => `Fee paid until ${date}.`,
  },
  removal: {
    question: (name) => `Delete ${name}?`,
    archived: 'Their record is archived and their access as a nanny ends. Days up to today are kept.',
    replacement: 'Replaced by',
    nobody: 'No one',
    dropped: 'Their coming days are removed from the planning.',
    handedOver: (name) => `${name} takes over their children and their coming days.`,
  },
  table: {
    role: 'Role',
  },
} satisfies typeof fr;
