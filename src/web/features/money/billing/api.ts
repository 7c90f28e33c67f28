import { monthNumberOf, yearOf, type Month } from '#contract/days.ts';
import type * as billing from '#contract/features/money/billing/endpoints.ts';
import type * as psu from '#contract/features/money/psu/endpoints.ts';
import type * as centers from '#contract/features/office/settings/endpoints.ts';
import { ApiError, client, refusalOf } from '#web/lib/api.ts';
import { currentLanguage } from '#web/lib/language.ts';

export const api = client<typeof billing & typeof centers & typeof psu>();

export function pathOf(month: Month) {
  return { year: yearOf(month), month: monthNumberOf(month) };
}

/** Keeps what answered in the server's place, such as a proxy, for the page to quote. */
export class LoadError extends ApiError {
  readonly httpStatus: string;

  constructor(response: Response, body: string) {
    const { answer } = refusalOf(response.status, body);
    const quoted = response.ok ? body.slice(0, 200) : body.length < 500 ? body : '';
    const isOurs = answer.code !== 'server_error' || body.startsWith('{');
    super(response.status, isOurs || !quoted ? answer : { ...answer, error: quoted });
    this.httpStatus = `${response.status} ${response.statusText}`.trim();
  }
}

async function fetchStatements(month: Month, signal: AbortSignal): Promise<billing.Statement[]> {
  const url = api.url('GET /api/payment-history/{year}/{month}', pathOf(month));
  const response = await fetch(url, { signal, headers: { 'accept-language': currentLanguage() } }).catch(
    () => {
      throw refusalOf(0);
    },
  );
  if (response.ok && response.headers.get('content-type')?.includes('json')) {
    return (await response.json()) as billing.Statement[];
  }
  throw new LoadError(response, await response.text());
}

/** Always fetched afresh: these are the figures that an admin is about to freeze. */
export function statementsQuery(month: Month) {
  return {
    queryKey: api.query('GET /api/payment-history/{year}/{month}', pathOf(month)).queryKey,
    queryFn: ({ signal }: { signal: AbortSignal }) => fetchStatements(month, signal),
    staleTime: 0,
  };
}

export const balancesQuery = api.query('GET /api/payment-history/balances');

export const accountQuery = (id: string) => ({
  ...api.query('GET /api/parent/{id}/account', { id }),
  staleTime: 0,
});
