import type fr from './fr.ts';

export default {
  counts: {
    label: 'Counts for',
    caf: 'The CAF return',
    tax: 'The tax certificate',
    cmg: 'The CMG',
  },
  amount: 'Amount',
  date: 'Date',
  method: 'Method',
  reference: 'Reference',
  family: 'Family',
  reserved: 'This page is for admins.',
} satisfies typeof fr;
