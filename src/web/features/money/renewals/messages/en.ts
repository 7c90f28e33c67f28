import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Renew the contracts',
  subtitle:
    'The same hours and tariff, over a new period. Enter its closures first: they are taken out of the instalments.',
  firstDay: 'From',
  lastDay: 'To',
  instalments: 'Instalments',
  monthly: 'One a month',
  empty: 'No contract to renew',
  emptyText: 'The list shows those that end in the four months before the start date.',
  all: 'Tick all',
  terms: (hours, day) => `${hours} h a week, until ${day}`,
  cost: (count, amount, rate) => `${count} × ${amount} (${rate} an hour)`,
  before: (cost) => `Before: ${cost}`,
  schoolAge: 'Of school age',
  leaves: (day) => `Leaves on ${day}`,
  toSection: (name) => `To ${name}`,
  onPaper: 'To sign on paper',
  movesUp: 'Place each child in the section of their age',
  send: 'Send each contract for signature',
  submit: (count) => `Renew ${plural.en(count, 'contract')}`,
  renewed: (count, sent) =>
    `${plural.en(count, 'contract')} renewed.${sent > 0 ? ` On their way to be signed: ${sent}.` : ''}`,
} satisfies typeof fr;
