import { useQuery } from '@tanstack/react-query';
import { CircleStop, Pencil, Plus, Tags, Trash2, UserRoundPlus } from 'lucide-react';
import { useState } from 'react';
import type { Fee } from '#contract/features/money/fees/endpoints.ts';
import { toCents, toEuros } from '#contract/money.ts';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { DataTable } from '#web/ui/data-table.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { AttachDialog } from './attach-dialog.tsx';
import { EditDialog, NewFeeDialog, PriceDialog, StopDialog } from './fee-dialogs.tsx';
import { useText } from './messages/index.ts';

const dialogs = { edit: EditDialog, price: PriceDialog, attach: AttachDialog };

function FeeSection({ fee }: { fee: Fee }) {
  const text = useText();
  const { counts } = useMoneyText();
  const format = useFormat();
  const [opened, open] = useState<keyof typeof dialogs>();
  const [stopped, stop] = useState<string[]>();
  const Opened = opened && dialogs[opened];
  const { id, name, kind, prices, links, excludedFrom } = fee;
  const remove = useAction(() => api.call('DELETE /api/fees/{id}', { id }));
  const priceOf = (amount: number) =>
    kind === 'percent' ? `${format.number(amount)}\u00a0%` : format.money(toEuros(toCents(amount)));
  const onPsu = links.filter(({ warnings }) => warnings.length > 0).map(({ child }) => child.name);
  const actions = (
    <div className="flex flex-wrap gap-1">
      <Button icon={UserRoundPlus} onClick={() => open('attach')}>
        {text.attach}
      </Button>
      <Button variant="quiet" onClick={() => open('price')}>
        {text.newPrice}
      </Button>
      <IconButton icon={Pencil} label={text.edit(name)} onClick={() => open('edit')} />
      {links.length === 0 && (
        <IconButton icon={Trash2} label={text.remove(name)} onClick={() => remove.run()} />
      )}
    </div>
  );
  return (
    <Section
      title={name}
      hint={[
        text.kinds[kind],
        excludedFrom.length > 0 &&
          text.leftOut(
            excludedFrom.map((it) => counts[it].replace(/^./, (first) => first.toLowerCase())).join(', '),
          ),
      ]
        .filter(Boolean)
        .join(' · ')}
      actions={actions}
    >
      <ul>
        {prices.toReversed().map(({ from, amount }) => (
          <li key={from} className="text-quiet">
            <strong className="text-lg text-ink tabular-nums">{priceOf(amount)}</strong>{' '}
            {text.since(format.month(from))}
          </li>
        ))}
      </ul>
      {onPsu.length > 0 && <Notice tone="warn">{text.mealsOnPsu(format.list(onPsu))}</Notice>}
      {links.length === 0 ? (
        <p className="text-quiet">{text.nobody}</p>
      ) : (
        <DataTable
          label={name}
          rows={links}
          columns={[
            {
              key: 'name',
              label: text.child,
              value: ({ child }) => child.name,
              cell: ({ child, contractId }) => (
                <>
                  <PersonLink kind="child" {...child} /> {contractId && <Badge>{text.onContract}</Badge>}
                </>
              ),
            },
            {
              key: 'from',
              label: kind === 'once' ? text.month : text.from,
              value: ({ from }) => from,
              cell: ({ from }) => format.month(from),
            },
            kind !== 'once' && {
              key: 'until',
              label: text.until,
              value: ({ until }) => until,
              cell: ({ until }) => until && format.month(until),
            },
          ]}
          actions={(selected) => (
            <Button variant="quiet" icon={CircleStop} onClick={() => stop(selected.map((link) => link.id))}>
              {text.stop}
            </Button>
          )}
        />
      )}
      {Opened && <Opened fee={fee} onClose={() => open(undefined)} />}
      {stopped && <StopDialog fee={fee} linkIds={stopped} onClose={() => stop(undefined)} />}
    </Section>
  );
}

function Catalogue() {
  const text = useText();
  return (
    <Loaded query={useQuery(api.query('GET /api/fees'))}>
      {(fees) =>
        fees.length === 0 ? (
          <EmptyState icon={Tags} title={text.empty} text={text.emptyText} />
        ) : (
          fees.map((fee) => <FeeSection key={fee.id} fee={fee} />)
        )
      }
    </Loaded>
  );
}

export default function FeesPage() {
  const text = useText();
  const [isAdding, setAdding] = useState(false);
  return (
    <MoneyPage
      title={text.title}
      subtitle={text.subtitle}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          {text.add}
        </Button>
      }
    >
      <Catalogue />
      {isAdding && <NewFeeDialog onClose={() => setAdding(false)} />}
    </MoneyPage>
  );
}
