import type fr from './landing-fr.ts';

export default {
  meta: {
    title: 'Software for nurseries and childminder groups',
    description:
      'Planning, attendance, daily logs and invoices: Frimousse brings directors, nannies and parents together, on a computer or a phone.',
  },
  hero: {
    audience: 'Nurseries, childminder groups, play centres',
    title: 'Less paperwork,',
    more: 'more',
    stressed: 'little faces',
    lead: 'The planning, the children’s day and the invoices in one place. For directors, nannies and parents.',
    terms: 'A 15-day trial, with no payment card and no commitment.',
  },
  roles: {
    director: {
      label: 'For directors',
      title: 'Month’s end, without the calculator',
      lead: 'Invoices follow from the planning and from attendance. You check them, you close the month, and off they go.',
      points: [
        'By the day or by the hour, PSU scale included',
        'Split to the cent between separated parents',
        'Direct debits, reminders and tax certificates',
        'And the waiting list, the rota and the CAF declaration',
      ],
    },
    nanny: {
      label: 'For nannies',
      title: 'One-handed, even with no network',
      lead: 'An arrival takes one tap, a meal or a nap two or three. Your eyes stay on the children.',
      points: [
        'Allergies and authorised collectors in plain view',
        'Offline, your entries wait for the network to return',
        'A dark mode for the nap room',
      ],
    },
    parent: {
      label: 'For parents',
      title: 'Their day, as if you were there',
      lead: 'Did he eat well? Did she sleep? The answer is on your phone before you reach the door.',
      points: [
        'The day’s moments, then a summary at pick-up',
        'Photos, only if you agree',
        'A word to the team, an absence, an extra day, an invoice: it is all there',
      ],
    },
  },
  features: {
    title: 'All that keeps a centre running',
    lead: 'What you enter once is used everywhere.',
    all: 'Every feature in detail',
  },
  trust: {
    title: 'A child’s data is not like other data',
    access: {
      title: 'Each their own access',
      body: 'A parent sees only their own children’s records, and a centre never sees another’s.',
    },
    photos: {
      title: 'No photo without consent',
      body: 'Consent is checked on posting, and again at each viewing. Files lose their location.',
    },
    trackers: {
      title: 'No trackers',
      body: 'No advertising, and no audience measurement. No page loads a third party’s script or font.',
    },
    export: {
      title: 'Your data goes with you',
      body: 'Spreadsheets, invoices and files download in one go, even after the subscription has ended.',
    },
  },
  reviews: {
    title: 'Figures and reviews',
    lead: 'The figures are this site’s own, demo excluded. Each review is read before it is published.',
    needsScript: 'Turn on JavaScript to see the figures, read the reviews and leave your own.',
  },
} satisfies typeof fr;
