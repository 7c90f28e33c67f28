import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useOverbookingQuestion } from '#web/features/people/shared/sections/overbooking.tsx';
import { useNavigate } from 'react-router';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { toast } from '#web/ui/toasts.tsx';
import { notSent, useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { addMonths, isDay, monthOf, yearOf } from '#contract/days.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Renewal } from '#contract/features/money/renewals/endpoints.ts';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Checkbox, SelectField } from '#web/ui/choice-fields.tsx';
import { CalendarSync } from 'lucide-react';
import { Badge } from '#web/ui/badge.tsx';

interface Period {
  firstDay: string;
  lastDay: string;
  instalments?: number;
}

function RenewalLine({
  renewal,
  period,
  isChosen,
  onChange,
}: {
  renewal: Renewal;
  period: Period;
  isChosen: boolean;
  onChange: (isChosen: boolean) => void;
}) {
  const text = useText();
  const format = useFormat();
  const { child, holder, before, after, refusal, section } = renewal;
  const cost = ({ instalments, instalment, rate }: Renewal['before']) =>
    instalments > 0
      ? text.cost(instalments, format.money(instalment), format.money(rate))
      : format.money(rate);
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1 py-2">
      <div className="min-w-0 grow basis-64">
        <Checkbox
          label={[child.name, holder].filter(Boolean).join(' · ')}
          hint={refusal ?? text.terms(format.number(renewal.weeklyHours), format.date(renewal.endsOn))}
          disabled={!after}
          value={isChosen}
          onChange={onChange}
        />
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {renewal.isSchoolAge && <Badge tone="warn">{text.schoolAge}</Badge>}
        {after && after.lastDay < period.lastDay && (
          <Badge tone="warn">{text.leaves(format.date(after.lastDay))}</Badge>
        )}
        {section && <Badge>{text.toSection(section.name)}</Badge>}
        {!renewal.canBeSigned && <Badge>{text.onPaper}</Badge>}
      </div>
      <p className="text-[15px] tabular-nums sm:text-right">
        {after && <strong className="block">{cost(after)}</strong>}
        <span className="text-sm text-quiet">{text.before(cost(before))}</span>
      </p>
    </li>
  );
}

function RenewalForm({ renewals, period }: { renewals: Renewal[]; period: Period }) {
  const text = useText();
  const navigate = useNavigate();
  const signsOnline = useMe().center.modules.includes('signing');
  const { agrees, question } = useOverbookingQuestion();
  const possible = renewals.filter(({ after }) => after);
  const chosenOf = (ticks: Record<string, boolean>) =>
    possible.filter(({ id, isSchoolAge }) => ticks[id] ?? !isSchoolAge).map(({ id }) => id);
  const form = useForm({
    initial: { ticks: {} as Record<string, boolean>, movesUp: true, send: signsOnline },
    async submit({ ticks, movesUp, send }) {
      const wish = { ...period, movesUp, contractIds: chosenOf(ticks) };
      if (!(await agrees(api.call('POST /api/contracts/renewals/check', wish)))) throw notSent;
      const { contractIds, sent } = await api.call('POST /api/contracts/renewals', { ...wish, send });
      toast(text.renewed(contractIds.length, sent));
      void navigate('/contracts');
    },
  });
  const { ticks } = form.values;
  const chosen = chosenOf(ticks);
  const submit = (
    <SubmitButton form={form} disabled={chosen.length === 0} className="sm:self-start">
      {text.submit(chosen.length)}
    </SubmitButton>
  );
  return (
    <div className="card p-4 sm:p-6">
      <Form form={form} actions={submit}>
        <Checkbox
          label={text.all}
          value={chosen.length > 0 && chosen.length === possible.length}
          onChange={(isOn) => form.set({ ticks: Object.fromEntries(possible.map(({ id }) => [id, isOn])) })}
        />
        <ul className="divide-y border-y">
          {renewals.map((renewal) => (
            <RenewalLine
              key={renewal.id}
              renewal={renewal}
              period={period}
              isChosen={chosen.includes(renewal.id)}
              onChange={(isOn) => form.set({ ticks: { ...ticks, [renewal.id]: isOn } })}
            />
          ))}
        </ul>
        {renewals.some(({ section }) => section) && (
          <Checkbox label={text.movesUp} {...form.field('movesUp')} />
        )}
        {signsOnline && <Checkbox label={text.send} {...form.field('send')} />}
      </Form>
      {question}
    </div>
  );
}

function Renewals() {
  const text = useText();
  // Until October, the year that has just begun is still the one to renew.
  const year = yearOf(addMonths(monthOf(useMe().today), 2));
  const [typed, setTyped] = useState({
    firstDay: `${year}-09-01`,
    lastDay: `${year + 1}-08-31`,
    instalments: '',
  });
  const { firstDay, lastDay, instalments } = typed;
  const period = { firstDay, lastDay, instalments: Number(instalments) || undefined };
  const isTyped = isDay(firstDay) && isDay(lastDay);
  const query = useQuery({
    ...api.query('GET /api/contracts/renewals', { firstDay, lastDay, instalments: instalments || undefined }),
    enabled: isTyped,
    staleTime: 0,
  });
  const field = (name: keyof typeof typed) => ({
    value: typed[name],
    onChange: (value: string) => setTyped({ ...typed, [name]: value }),
  });
  return (
    <>
      <div className="grid gap-4 min-[380px]:grid-cols-2 sm:max-w-2xl sm:grid-cols-3">
        <TextField label={text.firstDay} type="date" {...field('firstDay')} />
        <TextField label={text.lastDay} type="date" {...field('lastDay')} />
        <SelectField
          label={text.instalments}
          placeholder={text.monthly}
          options={['10', '11', '12'].map((value) => ({ value, label: value }))}
          {...field('instalments')}
        />
      </div>
      {isTyped && (
        <Loaded query={query}>
          {(renewals) =>
            renewals.length === 0 ? (
              <EmptyState icon={CalendarSync} title={text.empty} text={text.emptyText} />
            ) : (
              <RenewalForm renewals={renewals} period={period} />
            )
          }
        </Loaded>
      )}
    </>
  );
}

export default function RenewalPage() {
  const text = useText();
  return (
    <MoneyPage title={text.title} subtitle={text.subtitle}>
      <Renewals />
    </MoneyPage>
  );
}
