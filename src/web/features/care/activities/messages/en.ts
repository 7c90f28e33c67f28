import type fr from './fr.ts';

export default {
  title: 'Activity planner',
  subtitle: 'The week’s workshops, outings and highlights.',
  add: 'Add an activity',
  addOn: (day) => `Add an activity, ${day}`,
  refused: 'You do not have access to the activities',
  week: {
    empty: 'No activity is planned this week.',
    showEarlier: 'Show earlier days',
    hideEarlier: 'Hide earlier days',
  },
  today: 'Today',
  hourColumn: 'Time',
  hour: (hour) => `${hour}:00`,
  morning: 'Morning',
  afternoon: 'Afternoon',
  none: 'No activities',
  summary: (name, start, end, nannies) => `${name}, from ${start} to ${end}, with ${nannies}`,
  departed: (name) => `${name} (has left the team)`,
  detail: {
    title: 'Activity',
    missing: 'This activity no longer exists.',
  },
  fields: {
    name: 'Activity name',
    date: 'Date',
    startTime: 'Start time',
    endTime: 'End time',
    comment: 'Comment',
    nannies: 'Nannies',
  },
  form: {
    editTitle: 'Edit the activity',
    namePlaceholder: 'Painting, trip to the park, songs…',
    commentHint: 'The team and the centre’s parents can read it.',
    nannyNeeded: 'Choose at least one nanny.',
    noNannies: 'There is no nanny yet. An activity needs at least one.',
    addNanny: 'Add a nanny',
    isPast: 'This activity is in the past: it can only be moved to a new date.',
    failure: 'The activity could not be saved:',
    added: 'Activity added.',
    changed: 'Activity changed.',
  },
  faults: {
    past_date: 'You cannot add or change an activity on a past date.',
    outside_hours: 'Choose a time between 07:00 and 19:00.',
    end_not_after_start: 'The end time must be after the start time.',
  },
  removal: {
    title: 'Delete this activity?',
    text: (name, day) =>
      `“${name}” will be taken off the planner for ${day}. Its nannies and the families concerned will be told.`,
    done: 'Activity deleted.',
  },
  nannyDay: {
    title: (name) => `Activities · ${name}`,
    empty: 'No activity is planned that day.',
    openWeek: 'See the week',
  },
} satisfies typeof fr;
