import { Check, ChevronDown } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { classes } from './classes.ts';
import { Field, FieldNote, type FieldProps } from './field.tsx';
import type { Bound } from './use-form.ts';

interface Option<Value extends string> {
  value: Value;
  label: string;
}

export function optionsOf(records: readonly { id: string; name: string }[]): Option<string>[] {
  return records.map(({ id, name }) => ({ value: id, label: name }));
}

/** A form that edits a record keeps offering what the record names, even someone who has left. */
export function including<Item extends { id: string }>(items: Item[], kept: Item | undefined): Item[] {
  return !kept || items.some(({ id }) => id === kept.id) ? items : [...items, kept];
}

type Loose<Value> = Omit<Bound<Value>, 'name'> & { name?: string };

type SelectProps<Value extends string> = FieldProps &
  Loose<Value> &
  Omit<ComponentProps<'select'>, 'value' | 'onChange'> & {
    options: readonly Option<NoInfer<Value>>[];
    /** The label of an empty first option. */
    placeholder?: string;
  };

export function SelectField<Value extends string>(props: SelectProps<Value>) {
  const { label, hideLabel, hint, optional, error, className, onChange, options, placeholder, ...select } =
    props;
  return (
    <Field {...{ label, hideLabel, hint, optional, error, className }}>
      {(attributes) => (
        <div className="relative flex items-center">
          <select
            className="control appearance-none truncate pr-10"
            onChange={({ target }) => onChange(target.value as Value)}
            {...attributes}
            {...select}
          >
            {placeholder !== undefined && <option value="">{placeholder}</option>}
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown aria-hidden className="pointer-events-none absolute right-3 size-[18px] text-quiet" />
        </div>
      )}
    </Field>
  );
}

type TickProps = Loose<boolean> & { label: ReactNode; hint?: string; disabled?: boolean };

function Tick({
  label,
  hint,
  error,
  value,
  onChange,
  isSwitch,
  ...input
}: TickProps & { isSwitch?: boolean }) {
  const id = useId();
  const switchLook = classes(
    'order-last h-7 w-12 appearance-none rounded-full bg-edge p-1 transition-colors',
    'before:block before:size-5 before:rounded-full before:bg-surface before:transition-transform',
    'checked:bg-brand checked:before:translate-x-5',
  );
  return (
    <div className="min-w-0">
      <label className="flex min-h-11 cursor-pointer items-center gap-3 has-disabled:cursor-default">
        <input
          type="checkbox"
          role={isSwitch ? 'switch' : undefined}
          checked={value}
          onChange={({ target }) => onChange(target.checked)}
          aria-describedby={(error ?? hint) ? id : undefined}
          className={classes(
            'shrink-0 cursor-[inherit] disabled:opacity-50',
            isSwitch ? switchLook : 'size-5 accent-brand',
          )}
          {...input}
        />
        <span className="min-w-0 grow font-medium">{label}</span>
      </label>
      <div className={classes('-mt-2 empty:hidden', isSwitch ? 'mr-15' : 'ml-8')}>
        <FieldNote id={id} error={error} hint={hint} />
      </div>
    </div>
  );
}

export function Checkbox(props: TickProps) {
  return <Tick {...props} />;
}

/** For a setting that takes effect at once. */
export function Switch(props: TickProps) {
  return <Tick isSwitch {...props} />;
}

type ChipsProps<Value extends string> = FieldProps & {
  name?: string;
  options: readonly Option<Value>[];
  required?: boolean;
};

function Chips<Value extends string>(
  props: ChipsProps<Value> & { type: 'radio' | 'checkbox'; chosen: Value[]; onPress: (value: Value) => void },
) {
  const { label, hideLabel, hint, error, className, name, options, required, type, chosen, onPress } = props;
  const id = useId();
  return (
    <fieldset
      aria-describedby={(error ?? hint) ? id : undefined}
      className={classes('flex min-w-0 flex-col gap-1.5', className)}
    >
      <legend className={hideLabel ? 'sr-only' : 'mb-1.5 text-sm font-semibold'}>{label}</legend>
      <div className="flex flex-wrap gap-2">
        {options.map((option) => (
          <label
            key={option.value}
            className={classes(
              'relative flex min-h-11 max-w-full items-center gap-1.5 rounded-xl border border-edge/60',
              'bg-surface px-3.5 py-2 text-[15px] font-medium outline-offset-2 outline-brand',
              'hover:border-edge has-checked:border-brand has-checked:bg-sky has-checked:text-brand',
              'has-focus-visible:outline-2',
            )}
          >
            <input
              {...{ type, name: name ?? id }}
              required={required && (type === 'radio' || chosen.length === 0)}
              value={option.value}
              checked={chosen.includes(option.value)}
              onChange={() => onPress(option.value)}
              className="peer absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <Check aria-hidden className="hidden size-4 shrink-0 peer-checked:block" />
            <span className="min-w-0">{option.label}</span>
          </label>
        ))}
      </div>
      <FieldNote id={id} error={error} hint={hint} />
    </fieldset>
  );
}

/** One choice among a few, all in view. */
export function RadioChips<Value extends string>({
  value,
  onChange,
  ...rest
}: ChipsProps<NoInfer<Value>> & Loose<Value>) {
  return <Chips type="radio" chosen={[value]} onPress={onChange} {...rest} />;
}

/** Any number of choices, all in view. */
export function CheckChips<Value extends string>({
  value,
  onChange,
  ...rest
}: ChipsProps<NoInfer<Value>> & Loose<Value[]>) {
  const toggle = (pressed: Value) =>
    onChange(value.includes(pressed) ? value.filter((item) => item !== pressed) : [...value, pressed]);
  return <Chips type="checkbox" chosen={value} onPress={toggle} {...rest} />;
}
