import { csvType } from '#contract/csv.ts';
import type { EmailFilters } from '#contract/features/office/email-log/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { writeCsv } from '#server/platform/csv.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { sheetWords } from './messages.ts';
import { findEmails } from './queries.ts';

export async function exportLog(caller: Caller, filters: EmailFilters): Promise<() => FileAnswer> {
  const { file, header, statuses } = sheetWords[caller.language];
  const { timeZone } = caller.center;
  // 15/12/2026 10:00, which a spreadsheet takes for a date.
  const instants = new Intl.DateTimeFormat('fr-FR', { dateStyle: 'short', timeStyle: 'short', timeZone });
  const found = await findEmails(caller, filters);

  return () => {
    const rows = found.map((mail) => [
      instants.format(mail.createdAt),
      mail.subject,
      mail.name,
      mail.recipient,
      mail.reference,
      statuses[mail.status],
      mail.sentAt && instants.format(mail.sentAt),
      mail.error,
    ]);
    return {
      name: `${file}-${filters.month ?? caller.today}.csv`,
      type: csvType,
      content: writeCsv(header, rows),
    };
  };
}
