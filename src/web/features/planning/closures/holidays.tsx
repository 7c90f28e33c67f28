import { useSavedChoice } from '#web/ui/use-saved-choice.ts';
import type { ClosureYear, Holiday } from '#contract/features/planning/closures/endpoints.ts';
import { holidayRegions } from '#contract/features/planning/closures/rules.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { SelectField, Switch } from '#web/ui/choice-fields.tsx';
import { FieldGroup } from '#web/ui/form.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function HolidaySwitch({ date, name, open }: Holiday) {
  const text = useText();
  const format = useFormat();
  const language = useLanguage();
  const [isOpen, setOpen] = useSavedChoice(open, (value) =>
    api.call('PUT /api/holidays/{date}', { date, open: value }),
  );
  const label = (
    <span className="block py-1.5">
      {name[language]}{' '}
      <span className="block text-sm font-normal text-quiet">
        {capitalise(format.day(date))} ·{' '}
        {isOpen ? <strong className="font-semibold text-good">{text.open}</strong> : text.closed}
      </span>
    </span>
  );
  return <Switch label={label} value={isOpen ?? open} onChange={setOpen} />;
}

export function Holidays({ region, holidays }: ClosureYear) {
  const text = useText();
  const [chosen, choose] = useSavedChoice(
    region,
    (value) => api.call('PUT /api/holidays/region', { region: value }),
    text.regionSaved,
  );
  return (
    <FieldGroup title={text.holidays} hint={holidays.length > 0 ? text.holidaysHint : undefined}>
      <div className="grid gap-x-10 sm:grid-cols-2">
        <SelectField
          label={text.region}
          options={holidayRegions.map((value) => ({ value, label: text.regions[value] }))}
          value={chosen ?? region}
          onChange={choose}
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
