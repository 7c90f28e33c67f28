import { useQuery } from '@tanstack/react-query';
import { useFormat } from '#web/lib/language.ts';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

const accounts = ['invoiced', 'collected', 'cotisations'] as const;

export function Books({ year }: { year: number }) {
  const text = useText().books;
  const format = useFormat();
  const query = useQuery(api.query('GET /api/bookkeeping/{year}', { year }));
  const downloads = Boolean(query.data?.entries) && (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
      <DownloadButton download={() => api.download('GET /api/bookkeeping/{year}/xlsx', { year })}>
        {text.xlsx}
      </DownloadButton>
      <DownloadButton download={() => api.download('GET /api/bookkeeping/{year}/csv', { year })}>
        {text.csv}
      </DownloadButton>
    </div>
  );

  return (
    <Section title={text.title} hint={text.hint(year)} actions={downloads}>
      <Loaded query={query} skeleton={<Skeleton className="h-42 sm:h-19" />}>
        {(totals) =>
          totals.entries === 0 ? (
            <p className="text-quiet">{text.empty(year)}</p>
          ) : (
            <dl className="grid gap-2 sm:grid-cols-3 sm:gap-3">
              {accounts.map((account) => (
                <div
                  key={account}
                  className="flex items-baseline justify-between gap-x-3 rounded-xl bg-sunken/60 px-4 py-3 sm:flex-col"
                >
                  <dt className="text-sm font-medium text-quiet">{text[account]}</dt>
                  <dd className="text-lg font-bold tabular-nums sm:text-2xl">
                    {format.money(totals[account])}
                  </dd>
                </div>
              ))}
            </dl>
          )
        }
      </Loaded>
    </Section>
  );
}
