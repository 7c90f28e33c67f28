import { eq } from 'drizzle-orm';
import { toMonth } from '#contract/days.ts';
import * as api from '#contract/features/money/allowances/endpoints.ts';
import { toHours } from '#contract/hours.ts';
import { toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { managers } from '#server/access/policy.ts';
import { knowsAccount } from '#server/access/rules.ts';
import { loadHeading } from '#server/features/money/billing/letters.ts';
import { onPayersPaper } from '#server/features/money/billing/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { zipOf } from '#server/platform/zip.ts';
import { attestationFileName, renderAttestation } from './cmg-pdf.ts';
import { loadAttestations } from './cmg-queries.ts';
import { noAttestations, words } from './messages.ts';
import { loadReport } from './report-queries.ts';
import { reportSheets } from './report-sheets.ts';

const loadVisible = (caller: Caller, months: Parameters<typeof loadAttestations>[1]) =>
  loadAttestations(caller, months, (id) => knowsAccount.where(caller, id));

export const allowancesFeature: Feature = {
  name: 'allowances',
  routes: [
    route(api.listAttestations, {
      allow: knowsAccount,
      async handle(caller, { year, month }) {
        const months = { from: toMonth(year, month ?? 1), to: toMonth(year, month ?? 12) };
        return (await loadVisible(caller, months)).map(({ payer, minutes, cost, ...rest }) => ({
          ...rest,
          parent: { id: payer.id, name: joinName(payer) },
          hours: toHours(minutes),
          cost: toEuros(cost),
        }));
      },
    }),

    route(api.downloadAttestation, {
      allow: onPayersPaper,
      async handle(caller, { month, parentId, childId }) {
        const theirs = await loadAttestations(caller, { from: month, to: month }, (id) => eq(id, parentId));
        const attestation = found(theirs.find(({ child }) => child.id === childId));
        const heading = await loadHeading(caller);
        return async () => ({
          name: attestationFileName(attestation),
          content: await renderAttestation(attestation, heading),
        });
      },
    }),

    route(api.downloadAttestations, {
      allow: managers.money,
      async handle(caller, { month }) {
        const attestations = await loadVisible(caller, { from: month, to: month });
        if (attestations.length === 0) throw noAttestations(month);
        const heading = await loadHeading(caller);
        const entries = attestations.map((attestation) => ({
          name: attestationFileName(attestation),
          date: caller.now,
          open: () => renderAttestation(attestation, heading),
        }));
        return async () => ({ name: `attestations-cmg-${month}.zip`, content: await zipOf(entries) });
      },
    }),

    route(api.getReport, {
      allow: managers.money,
      handle: (caller, { year, openingHours }) => loadReport(caller, year, openingHours),
    }),

    route(api.exportReport, {
      allow: managers.money,
      async handle(caller, { year, openingHours }) {
        const sheets = reportSheets(await loadReport(caller, year, openingHours), caller.language);
        return async () => ({
          name: `${words[caller.language].fileName}-${year}.xlsx`,
          content: await writeXlsx(sheets),
        });
      },
    }),
  ],
};
