import type fr from './fr.ts';

export default {
  name: 'Your first and last name',
  mustAgree: 'Tick this box to sign.',
} satisfies typeof fr;
