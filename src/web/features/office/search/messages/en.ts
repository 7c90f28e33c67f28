import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Search',
  label: 'Name, phone, invoice number or page',
  none: 'No result.',
  count: (total) => plural.en(total, 'result'),
  kinds: {
    child: 'Child',
    parent: 'Parent',
    nanny: 'Nanny',
    invoice: 'Invoice',
    page: 'Page',
  },
} satisfies typeof fr;
