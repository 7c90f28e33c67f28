/** The kinds of task, in the order in which they are shown. The last four are a family's. */
export const todoKinds = [
  'bookings_to_answer',
  'leave_to_answer',
  'rota_uncovered',
  'staff_leave_to_answer',
  'acceptances_to_finish',
  'applications_received',
  'candidates_to_offer',
  'month_to_close',
  'held_back_invoices',
  'stale_invoices',
  'debits_to_prepare',
  'runs_to_send',
  'overdue_families',
  'absences_to_qualify',
  'missing_departures',
  'contracts_ending',
  'incomes_to_review',
  'signatures_awaited',
  'documents_to_review',
  'documents_missing',
  'documents_expiring',
  'vaccines_due',
  'care_plans_ending',
  'unanswered_consents',
  'unanswered_authorisations',
  'failed_mail',
  'places_offered',
  'documents_to_sign',
  'documents_to_provide',
  'authorisations_to_answer',
] as const;

export interface TodoItem {
  kind: (typeof todoKinds)[number];
  count: number;
  /** The page on which it is done. */
  href: string;
}

/** Something that expires joins the list this many days before its end. */
export const noticeDays = 30;
