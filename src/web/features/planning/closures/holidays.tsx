import { useState } from 'react';
import type { ClosureYear, Holiday } from '#contract/features/planning/closures/endpoints.ts';
import { holidayRegions } from '#contract/features/planning/closures/rules.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { SelectField, Switch } from '#web/ui/choice-fields.tsx';
import { FieldGroup } from '#web/ui/form.tsx';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { refresh } from '#web/lib/queries.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

/** Shows a choice at once, until the server's own answer takes over. */
function useSaved<Value>(saved: Value, save: (value: Value) => Promise<unknown>) {
  const [wanted, setWanted] = useState<Value>();
  async function send(value: Value): Promise<void> {
    setWanted(value);
    await save(value).catch(toastError);
    await refresh();
    setWanted((latest) => (latest === value ? undefined : latest));
  }
  return { value: wanted ?? saved, onChange: (value: Value) => void send(value) };
}

function HolidaySwitch({ date, name, open }: Holiday) {
  const text = useText();
  const format = useFormat();
  const language = useLanguage();
  const choice = useSaved(open, (value) => api.call('PUT /api/holidays/{date}', { date, open: value }));
  const label = (
    <span className="block py-1.5">
      {name[language]}{' '}
      <span className="block text-sm font-normal text-quiet">
        {capitalise(format.day(date))} ·{' '}
        {choice.value ? <strong className="font-semibold text-good">{text.open}</strong> : text.closed}
      </span>
    </span>
  );
  return <Switch label={label} {...choice} />;
}

export function Holidays({ region, holidays }: ClosureYear) {
  const text = useText();
  const choice = useSaved(region, async (value) => {
    await api.call('PUT /api/holidays/region', { region: value });
    toast(text.regionSaved);
  });
  return (
    <FieldGroup title={text.holidays} hint={holidays.length > 0 ? text.holidaysHint : undefined}>
      <div className="grid gap-x-10 sm:grid-cols-2">
        <SelectField
          label={text.region}
          options={holidayRegions.map((value) => ({ value, label: text.regions[value] }))}
          {...choice}
        />
      </div>
      <div className="gap-x-10 *:break-inside-avoid empty:hidden sm:columns-2">
        {holidays.map((holiday) => (
          <HolidaySwitch key={holiday.date} {...holiday} />
        ))}
      </div>
    </FieldGroup>
  );
}
