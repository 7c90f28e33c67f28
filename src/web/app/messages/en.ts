import type fr from './fr.ts';

export default {
  menu: 'Menu',
  mainNavigation: 'Main navigation',
  shortcuts: 'Shortcuts',
  skip: 'Skip to content',
  signOut: 'Sign out',
  roles: { 'super-admin': 'Super-admin', admin: 'Director', nanny: 'Nanny', parent: 'Parent' },
  contractTabs: {
    label: 'Contracts and prices',
    contracts: 'Contracts',
    psu: 'PSU price',
    allowances: 'CAF papers',
  },
  unread: (count) => `(${count} unread)`,
  emailLog: 'E-mail log',
  demo: 'Demo: everything is invented, and often reset.',
  notFound: {
    title: 'Page not found',
    text: 'This address leads nowhere, or this page is not meant for you.',
    home: 'Back to the home page',
  },
  offline: {
    title: 'This page needs a network',
    text: 'It will open by itself as soon as the connection is back.',
    today: 'Back to “Today”',
  },
  crash: {
    title: 'This page could not be shown',
    text: 'Check your connection, then reload it.',
    reload: 'Reload the page',
  },
  planningTabs: {
    label: 'Planning and places',
    week: 'Week',
    places: 'Free places',
    sections: 'Sections',
    history: 'History',
  },
} satisfies typeof fr;
