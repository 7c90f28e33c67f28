import { tooDetailed } from './details/sayings.ts';
import { detailedLines } from './details/write.ts';
import type { Reading } from '#contract/features/office/roster-import/endpoints.ts';
import { importLimits } from '#contract/features/office/roster-import/rules.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import type { AsCaller } from '#server/platform/http/route.ts';
import type { Scope } from '#server/platform/scope.ts';
import { readUpload } from '#server/platform/storage/small-upload.ts';
import { openFile } from '#server/platform/table-file/open.ts';
import { Findings } from './findings.ts';
import { planImport } from './plan.ts';
import { loadKnown } from './queries.ts';
import { readEntries } from './reading/entries.ts';
import { rosterFile } from './reading/headings.ts';
import { readTable } from './reading/table.ts';

/** The slow half, outside the transaction: receives the file and reads its lines. */
export async function receiveRoster(reading: Reading, exchange: Exchange, asCaller: AsCaller) {
  const { center, today } = await asCaller((caller) => caller);
  const bytes = await readUpload(exchange, center, { field: 'file', megabytes: importLimits.megabytes });

  const findings = new Findings();
  const table = readTable(await openFile(bytes, rosterFile, center.id), reading, findings);
  const calendar = { today, timeZone: center.timeZone, dateOrder: reading.dateOrder };
  const entries = readEntries(table, calendar, findings);
  return {
    table,
    entries,
    findings,
    completes: reading.complete ?? false,
  };
}

export type Received = Awaited<ReturnType<typeof receiveRoster>>;

/** Compares the file with the centre. It leaves `received` as it was, since a transaction may be run again. */
export async function study({ tx, center }: Scope, received: Received) {
  const known = await loadKnown(tx);
  const findings = received.findings.copy();
  const plan = planImport(received.entries, known, findings);
  if (detailedLines(plan).length > importLimits.detailedRows)
    findings.problem({}, tooDetailed(importLimits.detailedRows));
  if (center.isDemo) plan.newSignIns.clear();
  return { known, plan, findings };
}
