import type fr from './fr.ts';

export default {
  title: 'Messages',
  conversations: 'Conversations',
  announcements: 'Announcements',
  attach: 'Attach a photo or a PDF',
  remove: (name) => `Remove ${name}`,
  tooMany: (count) => `A message has at most ${count} files.`,
  tooHeavy: (megabytes) => `A message’s files weigh at most ${megabytes} MB in all.`,
} satisfies typeof fr;
