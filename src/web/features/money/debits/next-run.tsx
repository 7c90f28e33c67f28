import { useQuery } from '@tanstack/react-query';
import { Banknote } from 'lucide-react';
import { isDay } from '#contract/days.ts';
import type { DebitPreview } from '#contract/features/money/debits/endpoints.ts';
import { payerColumn, useMoneyColumn } from '#web/features/money/shared/columns.tsx';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { DataTable } from '#web/ui/data-table.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Skeleton } from '#web/ui/states.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function Lines({ lines }: Pick<DebitPreview, 'lines'>) {
  const text = useText().next;
  const words = useMoneyText();
  const format = useFormat();
  const moneyColumn = useMoneyColumn();

  function stateOf({ skipped, earliestOn, notice }: DebitPreview['lines'][number]): string {
    if (!skipped) return notice ? text.notices[notice] : text.taken;
    return earliestOn ? `${text.skips[skipped]} (${format.date(earliestOn)})` : text.skips[skipped];
  }

  return (
    <DataTable
      label={text.title}
      rows={lines
        .map((line) => ({ ...line, id: `${line.parentId} ${line.skipped}` }))
        .toSorted((a, b) => Number(!a.skipped) - Number(!b.skipped))}
      columns={[
        payerColumn(words.family),
        moneyColumn('amount', words.amount),
        {
          key: 'state',
          label: text.state,
          value: stateOf,
          cell: (line) => (
            <Badge tone={line.skipped ? 'neutral' : line.notice === 'by_hand' ? 'warn' : 'good'}>
              {stateOf(line)}
            </Badge>
          ),
        },
        { key: 'invoices', label: text.invoices, value: ({ invoices }) => invoices.join(', ') },
      ]}
    />
  );
}

export function NextRun() {
  const text = useText().next;
  const format = useFormat();
  const [chosen, choose] = useAddressValue('date', { replace: true });
  const query = useQuery({
    ...api.query('GET /api/direct-debits/preview', { collectOn: isDay(chosen) ? chosen : undefined }),
    staleTime: 0,
  });
  const prepare = useAction(async (wish: Pick<DebitPreview, 'collectOn' | 'total'>) => {
    await api.call('POST /api/direct-debits', wish);
    toast(text.prepared);
  });
  const preview = query.data;
  const lines = preview?.lines.filter(({ skipped }) => preview.count > 0 || skipped !== 'in_a_run') ?? [];
  return (
    <Section title={text.title}>
      <div className="flex flex-wrap items-end gap-3 max-sm:*:grow">
        <TextField
          label={text.day}
          type="date"
          value={chosen || (preview?.collectOn ?? '')}
          onChange={choose}
        />
        {preview && preview.count > 0 && (
          <Button
            variant="primary"
            icon={Banknote}
            busy={prepare.busy}
            onClick={() => prepare.run({ collectOn: preview.collectOn, total: preview.total })}
          >
            {text.prepare(preview.count, format.money(preview.total))}
          </Button>
        )}
        {preview?.count === 0 && <p className="py-2.5 text-quiet">{text.nothing}</p>}
      </div>
      {query.isError && <Notice tone="bad">{messageOf(query.error)}</Notice>}
      {query.isPending && <Skeleton />}
      {lines.length > 0 && <Lines lines={lines} />}
    </Section>
  );
}
