import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { ConstructorOptions } from 'pg-boss';

/** The only handle that features get: a transaction, on either kind of database. */
export type Tx = PgDatabase<PgQueryResultHKT>;

export interface Listener {
  onMessage: (payload: string) => void;
  /** The connection was lost and is back. What was sent in between is gone. */
  onGap: () => void;
}

/** What differs between the embedded database and a PostgreSQL server. */
export interface Driver {
  kind: 'embedded' | 'postgres';
  /** Runs `opening`, which is trusted SQL or empty, then `work`, in one transaction. */
  transaction<T>(opening: string, work: (tx: Tx) => Promise<T>): Promise<T>;
  /** Hears the channel's NOTIFY, from every instance, until the database is closed. */
  listen(channel: string, listener: Listener): Promise<void>;
  jobsConnection: Pick<ConstructorOptions, 'db' | 'backend'>;
  close(): Promise<void>;
}

/** Counts and days must read the same on both databases: numbers, and `YYYY-MM-DD` strings. */
export const typeParsers: Record<number, (text: string) => unknown> = {
  20: Number,
  1082: (day) => day,
};

/**
 * A superuser bypasses row-level security, so such a connection steps down to a plain role, which
 * then owns the tables. A connection that is already a plain owner is left as it is.
 */
export const prepareRole = `
  do $$ begin
    if (select rolsuper or rolbypassrls from pg_roles where rolname = current_user) then
      perform pg_advisory_xact_lock(hashtext('frimousse.role'));
      begin
      if to_regrole('frimousse_app') is null then create role frimousse_app nologin; end if;
    exception when duplicate_object or unique_violation then null;
    end;
    -- A managed host's role is no superuser, and must be a member. It may be one already, with no right to grant.
    begin
      if not (select rolsuper from pg_roles where rolname = current_user) then grant frimousse_app to current_user; end if;
    exception when insufficient_privilege or unique_violation then null;
    end;
      execute format('grant create on database %I to frimousse_app', current_database());
      grant usage, create on schema public to frimousse_app;
    end if;
  end $$`;

export const prepareSession = `
  select set_config('role', 'frimousse_app', false)
  from pg_roles where rolname = current_user and (rolsuper or rolbypassrls);
  set time zone 'UTC';
  set datestyle to 'ISO, YMD';
  set jit to off;
  set random_page_cost to 1.1`;
