import { useUiText } from '#web/ui/messages/index.ts';
import { limits } from '#contract/limits.ts';
import { admissionLimits } from '#contract/features/office/admissions/rules.ts';
import { WeekFields } from '#web/features/planning/shared/week-fields.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { Plus, X } from 'lucide-react';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { type FamilyValues, type WishValues, blankGuardian } from './values.ts';
import { Checkbox, SelectField } from '#web/ui/choice-fields.tsx';
import { Button } from '#web/ui/button.tsx';
import type { Bound, FieldErrors } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';

interface FieldsProps<Values> {
  values: Values;
  errors: FieldErrors;
  onChange: (changes: Partial<Values>) => void;
}

/** Binds the fields of a part of a form, whose names start with `at`. */
function binder<Values>({ values, errors, onChange }: FieldsProps<Values>, at = '') {
  return <Name extends keyof Values & string>(name: Name): Bound<Values[Name]> => ({
    name: at + name,
    value: values[name],
    error: errors[at + name] || undefined,
    onChange: (value) => {
      const changes: Partial<Values> = {};
      changes[name] = value;
      onChange(changes);
    },
  });
}

const countWeekdays = (weeks: WishValues['weeks']) =>
  new Set(weeks.flat().map(({ weekday }) => weekday)).size;

export function WishFields({
  at = '',
  asksDisability,
  ...props
}: FieldsProps<WishValues> & { at?: string; asksDisability: boolean }) {
  const text = useText();
  const field = binder(props, at);
  const { errors, onChange } = props;
  const { weeks, daysAWeek } = props.values;
  const possible = countWeekdays(weeks);
  const fewer = Array.from({ length: Math.max(0, possible - 1) }, (_, index) => ({
    value: String(index + 1),
    label: text.anyDays(index + 1),
  }));

  function changeWeeks(next: WishValues['weeks']): void {
    const isStillAChoice = next.length === 1 && daysAWeek && daysAWeek < countWeekdays(next);
    onChange({ weeks: next, daysAWeek: isStillAChoice ? daysAWeek : null });
  }

  return (
    <>
      <TextField
        label={text.childName}
        hint={text.childNameHint}
        required
        maxLength={limits.nameLength}
        autoComplete="off"
        {...field('childName')}
      />
      <TextField label={text.birthDate} type="date" required {...field('birthDate')} />
      <FieldRow>
        <TextField label={text.from} type="date" required {...field('from')} />
        <TextField label={text.until} hint={text.untilHint} type="date" optional {...field('until')} />
      </FieldRow>
      {weeks.map((week, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- a week has only its rank
        <WeekFields
          key={index}
          label={weeks.length > 1 ? text.nthWeek(index + 1) : text.days}
          name={`${at}weeks.${index}`}
          week={week}
          errors={errors}
          error={(index === 0 && errors[`${at}weeks`]) || undefined}
          onChange={(next) => changeWeeks(weeks.with(index, next))}
        />
      ))}
      {possible > 0 && (
        <Checkbox
          label={text.alternates}
          value={weeks.length > 1}
          onChange={(isOn) => changeWeeks(isOn ? [...weeks, []] : weeks.slice(0, 1))}
        />
      )}
      {possible > 1 && weeks.length === 1 && (
        <SelectField
          label={text.flexible}
          hint={text.flexibleHint}
          placeholder={text.allDays}
          options={fewer}
          {...field('daysAWeek')}
          value={String(daysAWeek ?? '')}
          onChange={(count) => onChange({ daysAWeek: Number(count) || null })}
        />
      )}
      {asksDisability && <Checkbox label={text.hasDisability} {...field('hasDisability')} />}
    </>
  );
}

interface FamilyFieldsProps extends FieldsProps<FamilyValues> {
  asksSingleParent: boolean;
  hasSiblings: boolean;
  /** The director may not know the parents yet. */
  leastGuardians: number;
}

export function FamilyFields({ asksSingleParent, hasSiblings, leastGuardians, ...props }: FamilyFieldsProps) {
  const text = useText();
  const { address } = useUiText();
  const field = binder(props);
  const { errors, onChange } = props;
  const { guardians } = props.values;
  return (
    <>
      {hasSiblings && <Checkbox label={text.comesTogether} {...field('comesTogether')} />}
      {guardians.map((guardian, index) => {
        const theirs = binder(
          {
            values: guardian,
            errors,
            onChange: (changes) =>
              onChange({ guardians: guardians.with(index, { ...guardian, ...changes }) }),
          },
          `guardians.${index}.`,
        );
        const completes = (what: string) => (index === 0 && leastGuardians > 0 ? what : 'off');
        return (
          // oxlint-disable-next-line react/no-array-index-key -- a parent being typed has only their rank
          <FieldGroup key={index} title={text.guardian(index + 1)}>
            <TextField
              label={text.name}
              required
              maxLength={limits.nameLength}
              autoComplete={completes('name')}
              {...theirs('name')}
            />
            <FieldRow>
              <TextField
                label={text.email}
                type="email"
                autoComplete={completes('email')}
                {...theirs('email')}
              />
              <TextField label={text.phone} type="tel" autoComplete={completes('tel')} {...theirs('phone')} />
            </FieldRow>
            {index >= leastGuardians && (
              <Button
                variant="quiet"
                icon={X}
                className="-ml-4 self-start"
                onClick={() => onChange({ guardians: guardians.toSpliced(index, 1) })}
              >
                {text.removeGuardian}
              </Button>
            )}
          </FieldGroup>
        );
      })}
      {guardians.length < admissionLimits.guardians && (
        <Button
          icon={Plus}
          className="self-start"
          onClick={() => onChange({ guardians: [...guardians, blankGuardian] })}
        >
          {text.addGuardian}
        </Button>
      )}
      <FieldGroup title={text.family}>
        <TextField label={address.address} optional maxLength={limits.nameLength} {...field('address')} />
        <div className="grid grid-cols-[8rem_1fr] gap-3">
          <TextField label={address.postalCode} maxLength={20} {...field('postalCode')} />
          <TextField label={address.city} maxLength={limits.nameLength} {...field('city')} />
        </div>
        {asksSingleParent && <Checkbox label={text.isSingleParent} {...field('isSingleParent')} />}
      </FieldGroup>
    </>
  );
}
