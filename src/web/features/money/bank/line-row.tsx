import { useState } from 'react';
import type { BankLine, BankStatement } from '#contract/features/money/bank/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from './messages/index.ts';

export interface Decision {
  line: BankLine;
  outcome: NonNullable<BankLine['outcome']>;
  parentId?: string;
}

export function useReasons() {
  const { reasons } = useText().statement;
  return ({ proposal }: BankLine) =>
    capitalise(proposal?.reasons.map((reason) => reasons[reason]).join(', ') ?? '');
}

/** A line that an admin decides on by herself. */
export function LineRow({
  line,
  payers,
  onDecide,
}: {
  line: BankLine;
  payers: BankStatement['payers'];
  onDecide: (decision: Decision) => void;
}) {
  const text = useText().statement;
  const words = useMoneyText();
  const ui = useUiText();
  const format = useFormat();
  const reasonsOf = useReasons();
  const [chosen, choose] = useState<string>();
  const parentId = chosen ?? line.parentId ?? '';
  const isRecorded = line.proposal?.outcome === 'recorded';
  const offered = [
    ...(isRecorded ? (['recorded'] as const) : []),
    ...(parentId ? (['payment', 'deposit'] as const) : []),
    ...(line.outcome ? [] : (['ignored'] as const)),
  ];
  return (
    <li aria-label={line.label} className="flex flex-col gap-2 py-3">
      <div className="flex items-baseline justify-between gap-3">
        <p className="min-w-0 font-medium">{`${format.date(line.date)} · ${line.label}`}</p>
        <strong className="shrink-0 tabular-nums">{format.money(line.amount)}</strong>
      </div>
      {line.proposal && <p className="-mt-1 text-sm text-warn">{reasonsOf(line)}</p>}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <SelectField
          label={words.family}
          hideLabel
          className="sm:w-72"
          placeholder={ui.choose}
          options={payers.map(({ id, name, balance }) => ({
            value: id,
            label: `${name} · ${format.money(balance)}`,
          }))}
          value={parentId}
          onChange={choose}
        />
        {offered.map((outcome, rank) => (
          <Button
            key={outcome}
            variant={rank === 0 && outcome !== 'ignored' ? 'secondary' : 'quiet'}
            onClick={() => onDecide({ line, outcome, parentId: parentId || undefined })}
          >
            {text.outcomes[outcome]}
          </Button>
        ))}
      </div>
    </li>
  );
}
