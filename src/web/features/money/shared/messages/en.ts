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
  claimant: {
    title: 'CAF file',
    cafNumber: 'CAF number',
    scheme: 'Scheme',
    general: 'General scheme (CAF)',
    msa: 'MSA',
    other: 'Other scheme',
    unknown: 'Not given',
    objects: 'Objects to the Filoué survey',
    objectsHint:
      'Each year the CAF is sent data on each child’s care, without their name, for its statistics. A family may object.',
    edit: 'Edit the CAF file',
    saved: 'CAF file saved.',
  },
} satisfies typeof fr;
