import { sql } from 'drizzle-orm';
import { monthOf, type Day } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import type { Bilingual, Language } from '#contract/language.ts';
import { sectionOn } from '#server/access/relationships.ts';
import { notify } from '#server/features/identity/index.ts';
import { childNannies, children } from '#server/features/people/children/tables.ts';
import { adminAccounts, nannyAccounts } from '#server/features/people/index.ts';
import { sectionStaff } from '#server/features/people/sections/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';

/** No reason and no note: a lock screen must show no health detail. */
export interface News {
  kind: 'absence' | 'withdrawal' | 'delay' | 'note';
  childId: string;
  firstDay: Day;
  lastDay: Day;
  expectedAt?: string | null;
}

function wordsOf({ kind, firstDay, lastDay, expectedAt }: News, name: string) {
  const days = (language: Language) => [firstDay, lastDay].map((day) => formatIn(language).day(day));
  const when =
    firstDay === lastDay
      ? { fr: `le ${days('fr')[0]}`, en: `on ${days('en')[0]}` }
      : { fr: `du ${days('fr').join(' au ')}`, en: `from ${days('en').join(' to ')}` };
  const words: Record<News['kind'], { title: Bilingual; body: Bilingual }> = {
    absence: {
      title: { fr: `Absence : ${name}`, en: `Absence: ${name}` },
      body: { fr: `${name} ne viendra pas ${when.fr}.`, en: `${name} will be away ${when.en}.` },
    },
    withdrawal: {
      title: { fr: `Absence retirée : ${name}`, en: `Absence withdrawn: ${name}` },
      body: { fr: `L'absence prévue ${when.fr} est retirée.`, en: `The absence ${when.en} is withdrawn.` },
    },
    delay: {
      title: { fr: `Retard : ${name}`, en: `Running late: ${name}` },
      body: {
        fr: `Arrivée prévue vers ${expectedAt}, ${when.fr}.`,
        en: `Expected at about ${expectedAt}, ${when.en}.`,
      },
    },
    note: {
      title: { fr: `Un mot pour ${name}`, en: `A note about ${name}` },
      body: { fr: `À lire dans Frimousse ${when.fr}.`, en: `To read in Frimousse ${when.en}.` },
    },
  };
  return words[kind];
}

/** Tells the admins, the child's nannies, and whoever has the child on those days. Past days are no news. */
export async function tellStaff(scope: Scope, news: News): Promise<void> {
  const { kind, childId, firstDay, lastDay } = news;
  if (lastDay < scope.today) return;
  const { name, nannyIds } = only(
    await rowsOf<{ name: string; nannyIds: string[] }>(
      scope.tx,
      sql`select name, to_json(array(
            select nanny_id from ${childNannies} where child_id = ${childId}
            union select nanny_id from ${assignments}
              where child_id = ${childId} and date >= ${scope.today} and date between ${firstDay} and ${lastDay} and nanny_id is not null
            union select nanny_id from ${sectionStaff} where section_id = ${sectionOn(childId, scope.today)}
          )) as "nannyIds" from ${children} where id = ${childId}`,
    ),
  );
  const message = { type: 'message' as const, ...wordsOf(news, name), tags: [name], link: '/aujourdhui' };
  const adminLink = kind === 'absence' ? `/absences?month=${monthOf(firstDay)}` : message.link;
  await notify(scope, [
    ...(await adminAccounts(scope)).map(({ accountId }) => ({ ...message, accountId, link: adminLink })),
    ...(await nannyAccounts(scope, nannyIds)).map(({ accountId }) => ({ ...message, accountId })),
  ]);
}
