import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ExplainedContract } from '#contract/features/money/billing/endpoints.ts';
import { isNotable } from '#contract/features/money/billing/rules.ts';
import {
  dayRemarkText,
  exactHours,
  reservedText,
  spanText,
} from '#contract/features/money/billing/wording.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Switch } from '#web/ui/choice-fields.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { useSubtitle, type StatementDialogProps } from './statement-dialog.ts';

function DayRow({ day }: { day: ExplainedContract['days'][number] }) {
  const text = useText().days;
  const format = useFormat();
  const language = useLanguage();
  const { date, reserved, stays, extraMinutes, deductedMinutes } = day;
  const remark = dayRemarkText(day, language);
  const facts = [
    reserved ? text.reserved(reservedText(reserved)) : text.unreserved,
    stays.length > 0 && text.attended(stays.map(({ from, to }) => spanText(from, to)).join(', ')),
  ];
  return (
    <li className="py-2">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <p className="grow font-medium">{capitalise(format.day(date))}</p>
        {remark && (
          <Badge tone={deductedMinutes > 0 || day.remark === 'settling_in' ? 'good' : 'warn'}>{remark}</Badge>
        )}
        {extraMinutes > 0 && <strong className="tabular-nums">+{exactHours(extraMinutes, language)}</strong>}
        {deductedMinutes > 0 && (
          <strong className="tabular-nums">{exactHours(-deductedMinutes, language)}</strong>
        )}
      </div>
      <p className="text-sm text-quiet tabular-nums">{facts.filter(Boolean).join(' · ')}</p>
    </li>
  );
}

/** Each reserved or attended day, and what it adds to the month or takes off. */
export function DaysDialog({ statement, onClose }: StatementDialogProps) {
  const text = useText().days;
  const format = useFormat();
  const [isFiltered, setFiltered] = useState(false);
  const shown = (days: ExplainedContract['days']) => (isFiltered ? days.filter(isNotable) : days);
  const query = useQuery({
    ...api.query('GET /api/payment-history/{id}/days', { id: statement.id }),
    staleTime: 0,
  });
  return (
    <Dialog title={text.title} subtitle={useSubtitle(statement)} onClose={onClose}>
      <p className="text-sm text-quiet">{text.hint}</p>
      <Switch label={text.notableOnly} value={isFiltered} onChange={setFiltered} />
      <Loaded query={query} skeleton={<Skeleton className="h-12" count={4} />}>
        {(contracts) =>
          contracts.map(({ contractId, childName, hourlyRate, days }) => (
            <section key={contractId} aria-label={childName} className="border-t pt-4">
              <h3 className="font-bold">
                {childName} · {text.rate(format.money(hourlyRate))}
              </h3>
              {shown(days).length === 0 && <p className="pt-1 text-quiet">{text.none}</p>}
              <ul className="divide-y">
                {shown(days).map((day) => (
                  <DayRow key={day.date} day={day} />
                ))}
              </ul>
            </section>
          ))
        }
      </Loaded>
    </Dialog>
  );
}
