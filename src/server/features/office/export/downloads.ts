import { actingAs } from '#server/access/acting.ts';
import { and, eq, sql } from 'drizzle-orm';
import type { Language } from '#contract/language.ts';
import type { Caller } from '#server/access/actor.ts';
import { hasAuthority } from '#server/access/relationships.ts';
import { posts } from '#server/features/care/feed/tables.ts';
import { seesMediaOf } from '#server/features/care/index.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import { rosterSheet } from '#server/features/office/roster-import/roster-sheet.ts';
import { prescriptions } from '#server/features/people/prescriptions/tables.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { countAttempt, type Limit } from '#server/platform/http/rate-limits.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { zipContents } from './archive.ts';
import { gatherPapers, ownSheets, centerSheetsFor } from './catalogue.ts';
import { listContents } from './contents.ts';
import { words } from './messages.ts';
import { loadRoster } from './roster.ts';
import { lastExports } from './tables.ts';

/** Exports are limited, since each one draws every invoice again. */
const exportsOfAnAccount: Limit = { name: 'export', max: 20, minutes: 60 };

async function noteExport({ tx, now }: Scope, documents: number): Promise<void> {
  const row = { finishedAt: now, documents };
  await tx.insert(lastExports).values(row).onConflictDoUpdate({ target: lastExports.centerId, set: row });
}

/* Each gives the function that streams the archive, to be run after the commit. */

export async function prepareCenterExport(scope: Scope, accountId: string, language: Language) {
  const { center, now, today } = scope;
  const text = words[language];
  const admin = await actingAs(scope, accountId);
  const contents = await listContents(
    scope,
    { sheets: centerSheetsFor(admin), papers: await gatherPapers(admin) },
    language,
  );
  const roster = rosterSheet(await loadRoster(scope, language), language);

  return async ({ services }: Exchange): Promise<FileAnswer> => {
    await countAttempt(services, exportsOfAnAccount, accountId);
    const content = await zipContents(services, contents, {
      guide: text.center,
      first: [{ name: text.roster, date: now, open: () => writeXlsx([roster]) }],
      withIds: true,
      atEnd: () => inCenter(services, center.id, (later) => noteExport(later, contents.documents.length)),
    });
    return { name: text.centerFile(center.name, today), content };
  };
}

export async function prepareOwnExport(caller: Caller) {
  const { actor, language, today } = caller;
  const reach = {
    sheets: ownSheets(caller),
    papers: await gatherPapers(caller, caller),
    invoices: actor.parentId ? eq(invoices.parentId, actor.parentId) : sql`false`,
    prescriptions: hasAuthority(caller, prescriptions.childId),
    posts: and(eq(posts.authorId, actor.accountId), seesMediaOf(caller, posts.id)),
  };
  const contents = await listContents(caller, reach, language);

  return async ({ services }: Exchange): Promise<FileAnswer> => {
    await countAttempt(services, exportsOfAnAccount, actor.accountId);
    const content = await zipContents(services, contents, { guide: words[language].own });
    return { name: words[language].ownFile(today), content };
  };
}
