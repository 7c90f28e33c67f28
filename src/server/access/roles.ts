import { sql, type SQLWrapper } from 'drizzle-orm';
import { subquery } from '#server/platform/db/sql.ts';
import { peopleTables } from './people.ts';

/* The records that give an account a role, as columns for a query on accounts. */

const recordOf = (table: 'nannies' | 'parents', accountId: SQLWrapper) =>
  sql`from ${peopleTables[table]} person where person.account_id = ${accountId} and person.archived_at is null`;

export const roleColumns = (accountId: SQLWrapper) => ({
  nannyId: subquery<string | null>(sql`select person.id ${recordOf('nannies', accountId)}`),
  parentId: subquery<string | null>(sql`select person.id ${recordOf('parents', accountId)}`),
});

/** The centre's record of a parent, or else of a nanny, is their profile. Null for someone who is only an admin. */
export function profileColumn<Profile>(accountId: SQLWrapper) {
  const shared = sql`'birthDate', person.birth_date, 'address', person.address, 'postalCode', person.postal_code,
    'city', person.city, 'region', person.region, 'country', person.country`;
  return subquery<Profile | null>(sql`coalesce(
    (select json_build_object(${shared}, 'phone', person.phone,
      'lat', person.lat, 'lon', person.lon, 'geodataRaw', person.geodata_raw) ${recordOf('parents', accountId)}),
    (select json_build_object(${shared}, 'phone', person.contact) ${recordOf('nannies', accountId)}))`);
}
