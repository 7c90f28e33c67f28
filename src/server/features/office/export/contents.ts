import { authorisations } from '#server/features/people/enrolment/tables.ts';
import { eq, sql, type SQL } from 'drizzle-orm';
import { dayAt, monthOf } from '#contract/days.ts';
import type { Language } from '#contract/language.ts';
import { postMedia, posts } from '#server/features/care/feed/tables.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { prescriptions } from '#server/features/people/prescriptions/tables.ts';
import { sections } from '#server/features/people/sections/tables.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import type { Paper } from '#server/platform/feature.ts';
import { extensionOf } from '#server/platform/media/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import { files } from '#server/platform/storage/tables.ts';
import type { WordedSheet } from './catalogue.ts';
import { words } from './messages.ts';

/** Which rows an export takes. One that is left out means all. */
export interface Reach {
  sheets: WordedSheet[];
  papers: Paper[];
  invoices?: SQL;
  prescriptions?: SQL;
  posts?: SQL;
}

async function listFiles({ tx, center }: Scope, reach: Reach, language: Language) {
  const { folders } = words[language];
  const scans = await tx
    .select({ file: files, childName: children.name })
    .from(prescriptions)
    .innerJoin(children, eq(children.id, prescriptions.childId))
    .innerJoin(files, eq(files.id, prescriptions.fileId))
    .where(reach.prescriptions);
  const media = await tx
    .select({ file: files, postId: posts.id, postedAt: posts.createdAt })
    .from(postMedia)
    .innerJoin(posts, eq(posts.id, postMedia.postId))
    .innerJoin(files, eq(files.id, postMedia.fileId))
    .where(reach.posts)
    .orderBy(postMedia.rank);
  return [
    ...scans.map(({ file, childName }) => ({ file, folders: [folders.prescriptions], title: childName })),
    ...media.map(({ file, postId, postedAt }) => {
      const day = dayAt(postedAt, center.timeZone);
      return { file, folders: [folders.media, monthOf(day)], title: `${day}-${postId.slice(0, 8)}` };
    }),
  ].map(({ title, ...entry }) => ({ ...entry, name: `${title}.${extensionOf(entry.file.type)}` }));
}

/** Lists what an export will hold. The rows and the files themselves are read as it is sent. */
export async function listContents(scope: Scope, reach: Reach, language: Language) {
  const { tx, center, now } = scope;
  const named = await rowsOf<{ id: string; name: string }>(
    tx,
    sql`select id, name from ${children} union all select id, name from ${nannies} union all select id, name from ${accounts}
        union all select id, name from ${sections} union all select id, name from ${authorisations}
        union all select id, ${parentNameIn()} from ${parents}`,
  );
  return {
    center,
    now,
    language,
    names: new Map(named.map(({ id, name }) => [id, name])),
    sheets: reach.sheets,
    papers: reach.papers,
    documents: await tx.select().from(invoices).where(reach.invoices).orderBy(invoices.number),
    files: await listFiles(scope, reach, language),
  };
}

export type Contents = Awaited<ReturnType<typeof listContents>>;
