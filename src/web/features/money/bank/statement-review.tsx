import { CheckCheck, CircleQuestionMark } from 'lucide-react';
import { useState } from 'react';
import type { BankLine, BankStatement } from '#contract/features/money/bank/endpoints.ts';
import { bankLimits } from '#contract/features/money/bank/rules.ts';
import { returnWords } from '#contract/features/money/debits/rules.ts';
import { useMoneyColumn } from '#web/features/money/shared/columns.tsx';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { DataTable } from '#web/ui/data-table.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { LineRow, useReasons, type Decision } from './line-row.tsx';
import { useText } from './messages/index.ts';

const mostRows = 50;

export function StatementReview({
  statement: { lines, payers, returns, otherReturns },
  readAgain,
}: {
  statement: BankStatement;
  readAgain: () => Promise<void>;
}) {
  const text = useText().statement;
  const words = useMoneyText();
  const format = useFormat();
  const moneyColumn = useMoneyColumn();
  const language = useLanguage();
  const reasonsOf = useReasons();
  const [doubted, setDoubted] = useState<string[]>([]);
  const payerOf = (id?: string | null) => payers.find((payer) => payer.id === id);

  const decide = useAction(async (decisions: Decision[]) => {
    const body = decisions
      .slice(0, bankLimits.paymentsAtOnce)
      .map(({ line: { key, date, amount, label, proposal, parentId: proposed }, outcome, parentId }) => ({
        key,
        date,
        amount,
        label,
        outcome,
        parentId,
        balance: payerOf(parentId)?.balance,
        months: parentId === proposed ? proposal?.months.slice(0, 12) : undefined,
        recordId: proposal?.recordId,
      }));
    const { confirmed, payments } = await api
      .call('POST /api/bank-statements/confirmations', { lines: body })
      .finally(readAgain);
    toast(text.confirmed(confirmed, payments));
  });
  const recordReturn = useAction(async ({ debitId: id, reason, date }: BankStatement['returns'][number]) => {
    await api.call('POST /api/debits/{id}/return', { id, reason, date }).finally(readAgain);
    toast(text.returned);
  });

  const inEuros = lines.filter(({ currency }) => currency === 'EUR');
  const open = inEuros.filter(({ outcome }) => !outcome);
  const sure = open.filter(({ proposal, key }) => proposal?.isSure && !doubted.includes(key));
  const unknown = open.filter(({ proposal }) => !proposal);
  const ignored = inEuros.filter(({ outcome }) => outcome === 'ignored');
  const asProposed = (line: BankLine): Decision => ({
    line,
    outcome: line.proposal?.outcome ?? 'ignored',
    parentId: line.parentId ?? undefined,
  });

  const rowsOf = (some: BankLine[]) => (
    <>
      <ul className="-my-3 divide-y">
        {some.slice(0, mostRows).map((line) => (
          <LineRow
            key={line.key}
            line={line}
            payers={payers}
            onDecide={(decision) => decide.run([decision])}
          />
        ))}
      </ul>
      {some.length > mostRows && <p className="text-quiet">{text.more(some.length - mostRows)}</p>}
    </>
  );
  const hasReturns = returns.length + otherReturns.length > 0;
  const isDone = open.length === 0 && !hasReturns;
  const foreignCount = lines.length - inEuros.length;
  const isAllDone = isDone && lines.length > 0 && foreignCount === 0;
  const summary = text.summary(lines.length, inEuros.length - open.length);
  const doubtful = open.filter((line) => line.proposal && !sure.includes(line));

  return (
    <div aria-busy={decide.busy} className="flex flex-col gap-4 aria-busy:opacity-60">
      <Notice tone={isDone ? 'good' : 'info'}>{`${summary} ${isAllDone ? text.allDone : ''}`}</Notice>
      {foreignCount > 0 && <Notice tone="warn">{text.foreign(foreignCount)}</Notice>}
      {hasReturns && (
        <Section title={text.returns}>
          {returns.map((it) => (
            <Notice
              key={it.debitId}
              tone="warn"
              action={<Button onClick={() => recordReturn.run(it)}>{text.recordReturn}</Button>}
            >
              {`${it.name} · ${format.money(it.amount)} · ${returnWords[it.reason][language]}`}
            </Notice>
          ))}
          {otherReturns.slice(0, mostRows).map(({ date, amount, label }, index) => (
            <Notice key={index} tone="warn">
              <p className="wrap-anywhere">{[format.date(date), format.money(amount), label].join(' · ')}</p>
              <p>{text.otherReturn}</p>
            </Notice>
          ))}
        </Section>
      )}
      {sure.length > 0 && (
        <Section
          title={text.sure}
          actions={
            <Button
              variant="primary"
              icon={CheckCheck}
              busy={decide.busy}
              onClick={() => decide.run(sure.map(asProposed))}
            >
              {text.confirmAll(Math.min(sure.length, bankLimits.paymentsAtOnce))}
            </Button>
          }
        >
          <DataTable
            label={text.sure}
            rows={sure.slice(0, bankLimits.paymentsAtOnce).map((line) => ({ ...line, id: line.key }))}
            columns={[
              {
                key: 'name',
                label: words.family,
                value: (line) => payerOf(line.parentId)?.name ?? text.outcomes.recorded,
              },
              moneyColumn('amount', words.amount),
              {
                key: 'date',
                label: words.date,
                value: ({ date }) => date,
                cell: ({ date }) => format.date(date),
              },
              {
                key: 'label',
                label: text.label,
                value: ({ label }) => label,
                cell: ({ label }) => <span className="wrap-anywhere">{label}</span>,
              },
              { key: 'why', label: text.why, value: reasonsOf },
            ]}
            actions={(selected) => (
              <>
                <Button
                  variant="quiet"
                  icon={CheckCheck}
                  busy={decide.busy}
                  onClick={() => decide.run(selected.map(asProposed))}
                >
                  {text.confirmSelected}
                </Button>
                <Button
                  variant="quiet"
                  icon={CircleQuestionMark}
                  onClick={() => setDoubted([...doubted, ...selected.map(({ key }) => key)])}
                >
                  {text.doubt}
                </Button>
              </>
            )}
          />
        </Section>
      )}
      {doubtful.length > 0 && <Section title={text.doubtful}>{rowsOf(doubtful)}</Section>}
      {unknown.length > 0 && (
        <Section
          title={text.unknown}
          actions={<Button onClick={() => decide.run(unknown.map(asProposed))}>{text.ignoreAll}</Button>}
        >
          {rowsOf(unknown)}
        </Section>
      )}
      {ignored.length > 0 && (
        <details className="card px-4 sm:px-6">
          <summary className="py-3 font-semibold">{`${text.ignored} (${ignored.length})`}</summary>
          <div className="flex flex-col gap-4 pb-4">{rowsOf(ignored)}</div>
        </details>
      )}
    </div>
  );
}
