import { maybe } from '#contract/audit.ts';
import { gathered, type Wording } from '../sentence.ts';
import type fr from './fr.ts';

const wording: Wording = {
  nobody: { product: 'Frimousse', visitor: 'Someone', deleted: 'A deleted account' },
  verbs: {
    accept: 'accepted',
    decline: 'declined',
    request: 'asked for',
    amend: 'amended',
    archive: 'archived',
    correct: 'corrected',
    create: 'created',
    declare: 'declared',
    delete: 'deleted',
    download: 'downloaded',
    end: 'ended',
    read: 'viewed',
    record: 'recorded',
    restore: 'restored',
    revoke: 'turned off',
    send: 'sent',
    set: 'recorded',
    undo: 'undid',
    update: 'changed',
    upload: 'uploaded',
    withdraw: 'withdrew',
  },
  subjects: gathered('en', 'subjects'),
  actions: gathered('en', 'actions'),
  unknownVerb: (object) => `acted on ${object}`,
  unknownSubject: ({ name }) => `an item${maybe('that concerns', name)}`,
};

export default {
  title: 'Audit trail',
  hint: 'Who did what, and when. No one can change it.',
  filter: 'Kind of activity',
  kinds: {
    all: 'All activity',
    people: 'Children, parents and nannies',
    planning: 'Planning',
    money: 'Rates and invoices',
    access: 'Accounts and sign-ins',
    settings: 'Settings',
    other: 'Other',
  },
  empty: 'No activity of this kind',
  showAll: 'Show everything',
  more: 'Show older entries',
  wording,
  history: 'History',
  showHistory: 'Show the history',
} satisfies typeof fr;
