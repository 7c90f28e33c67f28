import { sql, type SQL } from 'drizzle-orm';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import type { PsuFacts } from './rules.ts';
import { households, psuScales } from './tables.ts';

/** One JSON column for another feature's statement. `which` narrows the households, by `parent_id`. */
export function psuColumn(which: SQL = sql`true`): SQL<PsuFacts> {
  return sql`json_build_object(
    'kind', (select kind from ${centerSettings}),
    'edits', (select coalesce(json_agg(json_build_object('from', from_day, 'floor', floor, 'ceiling', ceiling,
                'collective', collective, 'family', family)), '[]') from ${psuScales}),
    'households', (select coalesce(json_object_agg(parent_id, history), '{}') from (
      select parent_id, json_agg(json_build_object('from', from_day, 'monthlyResources', monthly_resources,
               'children', children, 'disabledChildren', disabled_children) order by from_day) as history
      from ${households} where ${which} group by parent_id) declared))`;
}

export async function loadPsuFacts(tx: Tx, which?: SQL): Promise<PsuFacts> {
  return only(await rowsOf<{ psu: PsuFacts }>(tx, sql`select ${psuColumn(which)} as psu`)).psu;
}
