import type fr from './fr.ts';

export default {
  menu: 'Menu',
  mainNavigation: 'Main navigation',
  shortcuts: 'Shortcuts',
  skip: 'Skip to content',
  signOut: 'Sign out',
  roles: { 'super-admin': 'Super-admin', admin: 'Director', nanny: 'Nanny', parent: 'Parent' },
  places: {
    dashboard: 'Home',
    feed: 'News',
    planning: 'My planning',
    children: 'Children',
    myChildren: 'My children',
    parents: 'Parents',
    parentSpace: 'Parent space',
    nannies: 'Nannies',
    notifications: 'Notifications',
    activities: 'Activities',
    reports: 'Reports',
    payments: 'Payments',
    settings: 'Settings',
  },
  unread: (count) => `(${count} unread)`,
  emailLog: 'E-mail log',
  demo: 'Demo: everything is invented, and is reset each day.',
  notFound: {
    title: 'Page not found',
    text: 'This address leads nowhere, or this page is not meant for you.',
    home: 'Back to the home page',
  },
  crash: {
    title: 'This page could not be shown',
    text: 'Check your connection, then reload it.',
    reload: 'Reload the page',
  },
} satisfies typeof fr;
