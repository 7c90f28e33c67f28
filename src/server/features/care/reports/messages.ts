import { maxExportedReports } from '#contract/features/care/reports/rules.ts';
import { formatIn } from '#contract/format.ts';
import { refusal } from '#server/platform/refusal.ts';

export const notHerReport = (field?: string) =>
  refusal(403, 'not_own_report', {
    fr: 'Vous ne pouvez rédiger, modifier ou supprimer que vos propres rapports, sur les enfants dont vous avez la garde.',
    en: 'You can write, change or delete only your own reports, about the children in your care.',
    field,
  });

export const reportChanged = () =>
  refusal(409, 'report_changed', {
    fr: "Ce rapport vient d'être modifié. Relisez-le avant de le marquer comme lu.",
    en: 'This report has just been changed. Read it again before you mark it as read.',
  });

export const tooManyToExport = (count: number) =>
  refusal(413, 'too_many_reports', {
    fr: `Un PDF contient ${maxExportedReports} rapports au plus, et cette liste en compte ${formatIn('fr').number(count)}. Choisissez un enfant, un type ou les derniers jours.`,
    en: `A PDF holds at most ${maxExportedReports} reports, and this list has ${formatIn('en').number(count)}. Choose a child, a type or the last days.`,
  });

export const inTheFuture = (field: string) =>
  refusal(400, 'in_the_future', {
    fr: 'Un rapport raconte ce qui a eu lieu : sa date et son heure ne peuvent pas être dans le futur.',
    en: 'A report tells what has happened: its date and time cannot be in the future.',
    field,
  });
