import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'To do',
  nothing: 'Nothing is waiting for you.',
  items: {
    debits_to_prepare: (count) => plural.en(count, 'family to debit', 'families to debit'),
    runs_to_send: (count) =>
      plural.en(count, 'debit run to send to the bank', 'debit runs to send to the bank'),
    month_to_close: (count) => plural.en(count, 'month to close', 'months to close'),
    held_back_invoices: (count) => plural.en(count, 'invoice held back', 'invoices held back'),
    stale_invoices: (count) => plural.en(count, 'invoice to correct', 'invoices to correct'),
    overdue_families: (count) => plural.en(count, 'family overdue', 'families overdue'),
    absences_to_qualify: (count) => plural.en(count, 'absence to qualify', 'absences to qualify'),
    missing_departures: (count) => plural.en(count, 'departure not recorded', 'departures not recorded'),
    incomes_to_review: (count) => plural.en(count, 'PSU price to review', 'PSU prices to review'),
    contracts_ending: (count) => plural.en(count, 'contract ending', 'contracts ending'),
    signatures_awaited: (count) =>
      plural.en(count, 'document awaiting a signature', 'documents awaiting a signature'),
    documents_to_review: (count) => plural.en(count, 'document to check', 'documents to check'),
    documents_missing: (count) => plural.en(count, 'document missing', 'documents missing'),
    documents_expiring: (count) => plural.en(count, 'document expiring', 'documents expiring'),
    vaccines_due: (count) => plural.en(count, 'vaccination due', 'vaccinations due'),
    care_plans_ending: (count) => plural.en(count, 'care plan to renew', 'care plans to renew'),
    unanswered_consents: (count) => plural.en(count, 'photo consent unanswered', 'photo consents unanswered'),
    unanswered_authorisations: (count) =>
      plural.en(count, 'authorisation unanswered', 'authorisations unanswered'),
    failed_mail: (count) => plural.en(count, 'e-mail address failing', 'e-mail addresses failing'),
    documents_to_sign: (count) => plural.en(count, 'document to sign', 'documents to sign'),
    documents_to_provide: (count) => plural.en(count, 'document to provide', 'documents to provide'),
    authorisations_to_answer: (count) =>
      plural.en(count, 'authorisation to answer', 'authorisations to answer'),
  },
  actions: {
    debits_to_prepare: 'Prepare',
    runs_to_send: 'Send',
    month_to_close: 'Close',
    held_back_invoices: 'See',
    stale_invoices: 'Correct',
    overdue_families: 'Remind',
    absences_to_qualify: 'Qualify',
    missing_departures: 'Complete',
    contracts_ending: 'Renew',
    incomes_to_review: 'Review',
    signatures_awaited: 'Follow',
    documents_to_review: 'Check',
    documents_missing: 'Remind',
    documents_expiring: 'Remind',
    vaccines_due: 'See',
    care_plans_ending: 'See',
    unanswered_consents: 'See',
    unanswered_authorisations: 'Remind',
    failed_mail: 'See',
    documents_to_sign: 'Sign',
    documents_to_provide: 'Send',
    authorisations_to_answer: 'Answer',
  },
} satisfies typeof fr;
