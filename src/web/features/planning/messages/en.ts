import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  dashboard: 'Home',
  hello: (firstName) => `Hello, ${firstName}`,
  calendar: 'The month’s planning',
  childCount: (count) => (count === 0 ? 'no children' : plural.en(count, 'child', 'children')),
  plan: 'Plan a child',
  emptyDay: 'No child is planned on this day.',
  withNanny: (name) => `with ${name}`,
  editOf: (name) => `Edit the assignment of ${name}`,
  removeOf: (name) => `Delete the assignment of ${name}`,
  form: {
    editTitle: 'Edit the assignment',
    date: 'Date',
    child: 'Child',
    nanny: 'Nanny',
    noChild: 'Select a child',
    noNanny: 'Select a nanny',
    failure: 'This could not be added. Please try again.',
    added: 'Assignment added.',
    changed: 'Assignment changed.',
  },
  removal: {
    title: 'Delete this assignment?',
    text: (name, day) => `${name} will no longer be planned on ${day}.`,
    done: 'Assignment deleted.',
  },
} satisfies typeof fr;
