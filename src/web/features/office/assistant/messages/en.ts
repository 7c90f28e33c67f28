import { en as count } from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Assistant',
  subtitle: 'Ideas for activities, and the right words for a report or a post.',
  staffOnly: 'The assistant is for the centre’s staff.',
  start: 'Where shall we start?',
  ideas: {
    activity: {
      title: 'Find an activity',
      prompt: 'Suggest three indoor activities for two-year-olds that need few materials.',
    },
    report: { title: 'Word a report', prompt: 'Help me write a factual, kind report. Here are the facts: ' },
    post: {
      title: 'Write to the families',
      prompt: 'Write a short post that tells the families about our day: ',
    },
    planning: { title: 'Who is planned tomorrow?', prompt: 'Who is planned tomorrow?' },
    payments: { title: 'Who has not paid?', prompt: 'Who has not paid?' },
  },
  whatLeaves:
    'Your messages are sent to an AI model, so write nothing about a child’s health. The conversation stays on this device until you sign out.',
  readsData: 'The assistant can look up the centre’s data, as far as your own rights go.',
  readsNothing: 'The assistant has no access to the centre’s data.',
  conversation: 'Conversation',
  you: 'You',
  message: 'Your message',
  placeholder: 'Ask your question…',
  caution: 'An AI can be wrong. No medical advice: in an emergency, call 15 or 112.',
  send: 'Send',
  stop: 'Stop',
  again: 'Ask for another reply',
  copy: 'Copy the reply',
  copied: 'Reply copied.',
  copyFailed: 'Copying is not possible here: select the text to copy it.',
  afresh: 'New conversation',
  cleared: 'Conversation cleared.',
  thinking: 'The assistant is thinking…',
  reading: {
    planning: 'Reading the planning…',
    activities: 'Reading the activities…',
    children: 'Reading the list of children…',
    payments: 'Reading the payments…',
  },
  stopped: 'The reply was stopped.',
  cut: 'The reply is incomplete. Ask for the rest, or ask a narrower question.',
  noModel: {
    title: 'The assistant is not set up on this server.',
    text: 'No AI model is connected to it. Meanwhile, the guides answer the commonest questions.',
    how: 'How is it set up?',
    steps:
      'Whoever hosts Frimousse adds these lines to the .env file, then restarts the server. Any service that is compatible with OpenAI’s API will do.',
    mistral: 'With Mistral',
    ollama: 'With Ollama, on your own machine',
  },
  needsPro: {
    title: 'The assistant is part of the Pro plan.',
    text: 'The guides are open to every plan.',
    plans: 'See the plans',
  },
  guides: {
    title: 'Guides',
    search: 'Search the guides',
    found: (passages: number) => count(passages, 'result'),
    nothing: 'No guide matches',
    nothingHint: 'Try another word, such as “invoice” or “planning”.',
  },
  settings: {
    label: 'Let the assistant read the centre’s data',
    hint: 'It then answers “Who is planned tomorrow?”, within each person’s rights, and changes nothing. Otherwise only the conversation is sent to the AI model.',
    sentTo: (provider?: string) => `Sent to ${provider ?? 'the model'}, as a question needs`,
    sent: 'The children’s names and ages, the nannies’ names, the planning, the titles of activities and, for admins, the payers’ names and what they owe.',
    neverTitle: 'Never read',
    never:
      'Allergies, prescriptions and other health data, absences, reports, photos, contact details and income.',
    allowed: 'The assistant can read the centre’s data.',
    refused: 'The assistant no longer reads the centre’s data.',
  },
} satisfies typeof fr;
