import { sql } from 'drizzle-orm';
import { retentionChoices } from '#server/features/office/erasure/tables.ts';
import { auditEvents } from '#server/platform/audit/tables.ts';
import { centers } from '#server/platform/db/tables.ts';
import { emails } from '#server/platform/mail/tables.ts';
import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';

export const tracesSheets: Sheets = {
  center: [
    sheetOf(
      centers,
      'Structure',
      'Centre',
      'isDemo',
      'hasPortraits',
      'modules',
      'billsBy',
      'saysTeam',
      'requiresSecondFactor',
      'hasSuperAdmin',
      'plan',
      'trialEndsAt',
    ),
    sheetOf(retentionChoices, 'Conservation', 'Retention', 'chosenOn'),
    sheetOf(emails, 'Journal des e-mails', 'E-mail log', 'payload', 'error'),
    sheetOf(auditEvents, "Journal d'audit", 'Audit trail', 'id'),
  ],
  own: (caller) => [
    partOf(
      emails,
      ['E-mails reçus', 'E-mails sent to me'],
      sql`${emails.recipient} = ${caller.actor.email}`,
      ['template', 'reference', 'status', 'createdAt'],
    ),
    partOf(auditEvents, ['Mes actions', 'My actions'], is(auditEvents.accountId, caller.actor.accountId), [
      'at',
      'action',
    ]),
  ],
  headings: {
    action: ['Action', 'Action'],
    recipient: ['Destinataire', 'Recipient'],
    status: ['État', 'Status'],
    subject: ['Objet', 'Subject'],
    subjectId: ['Concerne', 'About'],
    hasSections: ['A des sections', 'Has sections'],
    teamSharesChildren: ["L'équipe partage tous les enfants", 'The team shares all children'],
    template: ['Nature', 'Kind'],
    timeZone: ['Fuseau horaire', 'Time zone'],
    years: ['Années de conservation', 'Years of retention'],
  },
  choices: {
    pending: ['En attente', 'Pending'],
    sent: ['Envoyé', 'Sent'],
    error: ['Échec', 'Failed'],
  },
};
