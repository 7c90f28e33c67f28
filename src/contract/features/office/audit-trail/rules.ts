/** The subjects (an action's first word) of each kind of event. Any other subject is of the kind `other`. */
export const subjectsByKind = {
  people: [
    'child',
    'parent',
    'nanny',
    'erasure',
    'roster',
    'application',
    'admissions',
    'section',
    'placement',
    'document',
    'authorisation',
    'portrait',
    'meals',
    'prescription',
    'consent',
    'report',
    'safety',
    'contact',
    'bar',
    'medication',
    'log_entry',
    'today',
  ],
  planning: [
    'rota',
    'rota_pattern',
    'staff_hours',
    'staff_leave',
    'assignment',
    'activity',
    'calendar_link',
    'closure',
    'booking',
    'leave',
    'holiday',
    'absence',
    'day_notice',
    'attendance',
    'attendance_sheet',
    'shift',
  ],
  money: [
    'household',
    'psu',
    'month',
    'statement',
    'payment',
    'contract',
    'signature',
    'fee',
    'deposit',
    'mandate',
    'debit',
    'bank',
    'rate',
    'cotisation',
  ],
  access: ['account', 'admin', 'tablet', 'door_code'],
  settings: ['checklist', 'center', 'subscription'],
};

export const auditKinds = ['people', 'planning', 'money', 'access', 'settings', 'other'] as const;
export type AuditKind = (typeof auditKinds)[number];

export const auditPageSize = 30;

export function splitAction(action: string): { subject: string; verb: string } {
  const [subject = '', ...verb] = action.split('.');
  return { subject, verb: verb.join('.') };
}

export function kindOf(action: string): AuditKind {
  const { subject } = splitAction(action);
  return auditKinds.find((kind) => kind !== 'other' && subjectsByKind[kind].includes(subject)) ?? 'other';
}
