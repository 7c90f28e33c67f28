import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Reports',
  childTitle: (name: string) => `Reports for ${name}`,
  subtitles: {
    staff: 'Incidents, behaviour and care, shared with the families.',
    parent: 'Incidents, behaviour and care: what the team has noted for you.',
  },
  add: 'New report',
  export: 'Export as PDF',
  stats: { total: 'Total', week: 'This week', highPriority: 'High priority', unread: 'To read' },
  filters: {
    search: 'Search the reports',
    type: 'Filter by type',
    anyType: 'All types',
    child: 'Filter by child',
    anyChild: 'All children',
    clear: 'Clear the filters',
  },
  list: {
    shown: (count: number, total: number) => `${count} of ${plural.en(total, 'report')}`,
    more: 'Show older reports',
  },
  empty: {
    title: 'No reports found.',
    filtered: 'Try other words, or remove a filter.',
    staff: 'A bump, some care, a first step: note it here, and the family is told.',
    parent: 'You will get a notification as soon as the team writes one.',
  },
  closed: {
    title: 'You cannot access these reports',
    text: 'Only the child’s team and guardians with parental authority can read them.',
  },
  report: {
    title: 'Report',
    readMore: 'Read more',
    writtenBy: (author: string) => `By ${author}`,
    changed: (instant: string) => `Changed on ${instant}`,
    download: 'Download the PDF',
    markRead: 'Mark as read',
    markedRead: 'Report marked as read. The team can see it.',
    read: 'Read',
    markUnread: 'Mark as unread',
    readBy: (name: string, instant: string) => `Read by ${name} on ${instant}`,
    notRead: 'Not read by the family yet',
    missing: {
      title: 'This report is not available',
      text: 'It has been deleted, or you cannot access it.',
    },
  },
  form: {
    editTitle: 'Edit the report',
    child: 'Child',
    nanny: 'Nanny',
    role: (role: string) => `Role: ${role}`,
    type: 'Type',
    priority: 'Priority',
    priorities: { haute: 'High', moyenne: 'Medium', basse: 'Low' },
    date: 'Date',
    futureDate: 'This date is still to come.',
    time: 'Time',
    summary: 'Summary',
    summaryExamples: {
      incident: 'E.g. grazed knee in the garden',
      comportement: 'E.g. quarrel over a toy',
      soin: 'E.g. temperature taken after the nap',
    },
    details: 'Details',
    detailsHint: 'The family will read this report: do not name the other children.',
    durationExample: 'E.g. 10 minutes',
    create: 'Create the report',
    created: 'Report created.',
    saved: 'Report saved.',
    clearsReadings: 'This report has been read. If it changes, it becomes unread again for the family.',
    noChild: {
      title: 'No children yet',
      text: 'A report is about a child in your care. There is none yet.',
      action: 'See the children',
    },
    noNanny: {
      title: 'No nannies yet',
      text: 'A report is written in a nanny’s name. Add one first.',
      action: 'See the nannies',
    },
  },
  removal: {
    title: 'Delete this report?',
    text: (child: string, date: string) =>
      `The report of ${date} about ${child} will be deleted for good, for the team and the family alike.`,
    done: 'Report deleted.',
  },
} satisfies typeof fr;
