import type fr from './fr.ts';

export default {
  tagline: 'Less paperwork, more time with the children.',
  pitch: 'Your childcare centre’s planning, families and invoices, in one place.',
  login: {
    title: 'Sign in',
    subtitle: 'Good to see you again.',
    submit: 'Sign in',
    subscribe: 'Subscribe',
    withdraw: 'Withdraw my photo consent',
    withdrawn: 'Your photo consent is withdrawn.',
    nothingToWithdraw: 'You have no photo consent to withdraw.',
    exportCenter: 'Export the data',
    forgot: 'Forgot your password?',
    noAccount: 'Do you run a centre?',
    register: 'Create an account',
  },
  demo: {
    title: 'Try the demo',
    text: 'An invented nursery, with no password.',
    roles: { director: 'Director', nanny: 'Nanny', parent: 'Parent', finance: 'Treasurer' },
  },
  email: 'E-mail address',
  password: 'Password',
} satisfies typeof fr;
