import type fr from './fr.ts';

export default {
  title: 'My centres',
  overview: 'Overview',
  none: 'This page gathers the centres that you run or keep the accounts of.',
  unread: (count) => `${count} unread`,
  opening: {
    title: 'Open another centre',
    hint: 'One login for all. Each has its own children, team, invoices and plan.',
    name: 'Name of the new centre',
    settings: 'Copy the settings',
    settingsHint: 'Hours, prices and billing rules, but no address or bank details.',
    fees: 'Copy the fees',
    submit: 'Open',
  },
  figures: {
    expired: 'Subscription ended',
    mustEnrol: 'This centre requires a second factor: set one up in your settings.',
    children: 'Children here',
    adults: 'Adults / required',
    occupancy: 'Occupancy this month',
    percent: (value) => `${value}%`,
    lastMonth: 'Billed last month',
    thisMonth: 'Expected this month',
    overdue: 'Overdue',
  },
} satisfies typeof fr;
