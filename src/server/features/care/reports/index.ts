import * as api from '#contract/features/care/reports/endpoints.ts';
import { maxExportedReports } from '#contract/features/care/reports/rules.ts';
import { onChild } from '#server/access/policy.ts';
import { looksAfterChild, readsChild } from '#server/access/rules.ts';
import { holdsAuthority } from '#server/features/people/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { changeReport, fileReport, markRead, markUnread, removeReport } from './commands.ts';
import { seedReports } from './demo.ts';
import { eraseFromReports } from './erasure.ts';
import { tooManyToExport } from './messages.ts';
import { onReadableReport, onReport, staffOnReport } from './policy.ts';
import { countReports, describeReport, findReports } from './queries.ts';
import { renderList, renderReport } from './report-pdf.ts';
import { reportsSheets } from './sheets.ts';

export const reportsFeature: Feature = {
  name: 'reports',
  routes: [
    route(api.listReports, { allow: readsChild, handle: findReports }),

    route(api.listChildReports, {
      allow: onChild(readsChild),
      handle: (caller, { id, ...listing }) => findReports(caller, { ...listing, childId: id }),
    }),

    route(api.countReports, { allow: readsChild, handle: countReports }),

    route(api.exportReports, {
      allow: readsChild,
      async handle(caller, filters) {
        const { total } = await countReports(caller, filters);
        if (total > maxExportedReports) throw tooManyToExport(total);
        const listed = await findReports(caller, { ...filters, limit: maxExportedReports });
        // The child is named only when their reports were really handed over.
        const subjectId = filters.childId && listed[0]?.childId;
        await recordAudit(caller, { action: 'report.export', accountId: caller.actor.accountId, subjectId });
        return () => renderList(caller, listed, filters);
      },
    }),

    route(api.getReport, {
      allow: onReadableReport,
      handle: (caller, { id }) => describeReport(caller, id),
    }),

    route(api.downloadReport, {
      allow: onReadableReport,
      audit: 'report.download',
      async handle(caller, { id }) {
        const report = await describeReport(caller, id);
        return () => renderReport(caller, report);
      },
    }),

    route(api.createReport, {
      allow: looksAfterChild,
      audit: 'report.create',
      handle: async (caller, input) => describeReport(caller, await fileReport(caller, input)),
    }),

    route(api.updateReport, {
      allow: staffOnReport,
      audit: 'report.update',
      current: (caller, { id }) => describeReport(caller, id),
      async handle(caller, input) {
        await changeReport(caller, input);
        return describeReport(caller, input.id);
      },
    }),

    route(api.deleteReport, {
      allow: staffOnReport,
      audit: 'report.delete',
      handle: (caller, { id }) => removeReport(caller, id),
    }),

    route(api.markReportRead, {
      allow: onReport(holdsAuthority),
      evenExpired: true,
      audit: 'report.mark_read',
      async handle(caller, input) {
        await markRead(caller, input);
        return describeReport(caller, input.id);
      },
    }),

    route(api.markReportUnread, {
      allow: onReport(holdsAuthority),
      audit: 'report.mark_unread',
      async handle(caller, { id }) {
        await markUnread(caller, id);
        return describeReport(caller, id);
      },
    }),
  ],
  seedsDays: seedReports,
  erases: eraseFromReports,
  sheets: reportsSheets,
};
