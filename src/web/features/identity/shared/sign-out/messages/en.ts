import { en } from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: (count) => en(count, 'unsaved entry', 'unsaved entries'),
  loss: 'Signing out clears this device: whatever has not been sent from the Today screen will be lost.',
  confirm: 'Discard and sign out',
} satisfies typeof fr;
