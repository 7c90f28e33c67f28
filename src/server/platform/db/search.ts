import { and, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { searchSeparators } from '#contract/names.ts';

/** The database's `fold`, without what a search ignores. The collation is named because a `C` database lowers only ASCII letters. */
function folded(text: SQL): SQL {
  const bare = sql`regexp_replace(normalize(${text}, nfd), ${'[\u0300-\u036f]'}, '', 'g')`;
  const lowered = sql`replace(replace(lower(${bare} collate "und-x-icu"), 'œ', 'oe'), 'æ', 'ae')`;
  return sql`regexp_replace(replace(${lowered}, '’', ''), ${searchSeparators}, '', 'g')`;
}

/** The database's `matches`: every word of `search` is somewhere in `texts`. No character is a wildcard. */
export function containsWords(search: string, ...texts: SQLWrapper[]): SQL | undefined {
  const words = search.split(/\s+/).filter(Boolean);
  if (words.length === 0) return undefined;
  // `offset 0` keeps the planner from folding the texts again for each word.
  const haystack = sql`(select ${folded(sql`concat_ws(' ', ${sql.join(texts, sql`, `)})`)} as text offset 0)`;
  const finds = words.map((word) => sql`strpos(haystack.text, ${folded(sql`${word}::text`)}) > 0`);
  return sql`(select ${and(...finds)} from ${haystack} haystack)`;
}
