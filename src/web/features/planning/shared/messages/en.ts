import type fr from './fr.ts';

export default {
  sameHours: 'Same hours every day',
  ends: {
    care: ['Arrival', 'Departure'],
    opening: ['Opens', 'Closes'],
    work: ['From', 'To'],
  },
  onDay: (what, day) => `${what} on ${day}`,
  addSlot: 'Add a slot',
  removeSlot: (rank) => `Remove slot ${rank}`,
  week: {
    previous: 'Previous week',
    next: 'Next week',
    current: 'This week',
  },
  dated: {
    from: 'From',
    fromHint: 'By default, today. Earlier days do not change.',
    since: (day) => `From ${day}`,
    always: 'From the start',
    remove: (when) => `Delete: ${when}`,
    removed: 'Setting deleted.',
  },
  requests: {
    label: 'Families’ requests',
    bookings: 'Bookings',
    leave: 'Leave',
    accept: 'Accept',
    decline: 'Decline',
    toAnswer: 'To answer',
    nothingToAnswer: 'No request is waiting for an answer.',
  },
} satisfies typeof fr;
