import type { PoolClient, QueryConfig } from 'pg';

/** Each one holds its plan in the server's memory for as long as the connection lives. */
const mostPrepared = 200;
const mostRemembered = 2_000;
const longestText = 20_000;

/** Left to choose, PostgreSQL plans a read of a range of days afresh on every call, for no better plan. */
export const keepPlans = 'set plan_cache_mode to force_generic_plan';

/**
 * Under row-level security, planning a list takes longer than running it. So a read that a connection
 * sees for the third time gets a name, and PostgreSQL keeps its plan. The centre is read from a setting
 * as the plan runs, so one plan serves every centre.
 */
export function withPreparedStatements(client: PoolClient): PoolClient {
  const names = new Map<string, string>();
  const sightings = new Map<string, number>();

  function nameOf(text: string): string | undefined {
    if (names.has(text)) return names.get(text);
    if (names.size >= mostPrepared || text.length > longestText) return undefined;
    if (!/^\s*(select|with)\b/i.test(text)) return undefined;
    if (sightings.size >= mostRemembered) sightings.clear();
    const count = (sightings.get(text) ?? 0) + 1;
    sightings.set(text, count);
    if (count >= 3) names.set(text, `read_${names.size}`);
    return names.get(text);
  }

  // A text of several statements cannot be prepared.
  const query = (config: QueryConfig, values: unknown[] = []) =>
    client.query({ ...config, name: config.text.includes(';') ? undefined : nameOf(config.text) }, values);
  return Object.assign(Object.create(client) as PoolClient, { query });
}
