import type fr from './fr.ts';

export default {
  title: 'Cookies',
  question:
    'Frimousse uses essential cookies only, and no tracker. Do you also accept optional cookies, should any be added?',
  more: 'About these cookies',
  essential: 'Essential only',
  all: 'Accept all',
  chosen: {
    unknown: 'You have not chosen yet.',
    essential: 'You refuse optional cookies.',
    all: 'You accept all cookies.',
  },
} satisfies typeof fr;
