import { useQuery } from '@tanstack/react-query';
import type * as site from '#contract/features/hosting/site/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { useLanguage } from '#web/lib/language.ts';
import { CounterRow } from './counter-row.tsx';

const api = client<typeof site>();

export default function LiveCounters() {
  const { data } = useQuery(api.query('GET /api/public/stats'));
  return <CounterRow language={useLanguage()} stats={data} />;
}
