import { careFeatures } from '#server/features/care/index.ts';
import { identityFeatures } from '#server/features/identity/index.ts';
import { moneyFeatures } from '#server/features/money/index.ts';
import { retentionChoices } from '#server/features/office/erasure/tables.ts';
import { peopleFeatures } from '#server/features/people/index.ts';
import { planningFeatures } from '#server/features/planning/index.ts';
import { auditEvents } from '#server/platform/audit/tables.ts';
import { centers } from '#server/platform/db/tables.ts';
import { emails } from '#server/platform/mail/tables.ts';
import { sheetOf, type TableSheet } from '#server/platform/sheets.ts';

/** `test/guards/personal-data.api.test.ts` fails until each table has a sheet, or is left out on purpose. */
export const centerSheets: TableSheet[] = [
  ...[...identityFeatures, ...peopleFeatures, ...planningFeatures, ...careFeatures, ...moneyFeatures].flatMap(
    ({ sheets = [] }) => sheets,
  ),
  sheetOf(centers, 'Structure', 'Centre', 'isDemo', 'hasSuperAdmin', 'plan', 'trialEndsAt'),
  sheetOf(retentionChoices, 'Conservation', 'Retention'),
  sheetOf(emails, 'Journal des e-mails', 'E-mail log', 'payload', 'error'),
  sheetOf(auditEvents, "Journal d'audit", 'Audit trail', 'id'),
];
