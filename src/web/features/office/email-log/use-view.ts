import { useSearchParams } from 'react-router';
import { isMonth } from '#contract/days.ts';
import { emailStatuses, lastEmailPage } from '#contract/features/office/email-log/rules.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';

/** The filters and the page, as the address holds them. A change of filter returns to the first page. */
export function useView() {
  const [params, setParams] = useSearchParams();
  const [page, setPage] = useAddressValue('page');
  const month = params.get('month') ?? '';
  const filters = {
    q: params.get('q') || undefined,
    month: isMonth(month) ? month : undefined,
    status: emailStatuses.find((status) => status === params.get('status')),
  };

  function filterBy(name: keyof typeof filters, value: string): void {
    const next = new URLSearchParams(location.search);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: name === 'q' });
  }

  return {
    filters,
    isFiltered: Object.values(filters).some(Boolean),
    page: /^[1-9]\d*$/.test(page) ? Math.min(Number(page), lastEmailPage) : 1,
    filterBy,
    clear: () => setParams({}),
    turnTo: (next: number) => setPage(next > 1 ? String(next) : ''),
  };
}

export type View = ReturnType<typeof useView>;
