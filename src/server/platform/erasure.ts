import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PersonKind } from '#contract/features/office/erasure/rules.ts';
import type { Scope } from './scope.ts';

/** Someone who is being erased, as they were before any of it. */
export interface Erased {
  kind: PersonKind;
  id: string;
  name: string;
  /** What their record is called from now on. */
  alias: string;
  /** The name to look for in texts that quote them. Null when it would match someone else too. */
  quotedAs: string | null;
  /** The full name that their own entries bear. Null for a child, and when another adult has the same name. */
  signedAs: string | null;
  /** Null when they have none, or when it stays for another of their roles. */
  email: string | null;
  /** The sign-in that goes with them, if one does. */
  accountId: string | null;
}

/** A feature's part of an erasure. It removes or blanks what its own tables hold of the person. */
export type Eraser = (scope: Scope, person: Erased) => Promise<void>;

export const blankAddress = { address: null, postalCode: null, city: null, region: null, country: null };

/** Whether a JSON value holds a name, in whole words. */
export function quotes(json: SQLWrapper, name: string | null): SQL {
  if (name === null) return sql`false`;
  const literal = JSON.stringify(name)
    .slice(1, -1)
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return sql`(${json})::text collate "und-x-icu" ~ ${String.raw`([^[:alnum:]]|\\[bfnrt])${literal}[^[:alnum:]]`}`;
}
