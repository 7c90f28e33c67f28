import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { amountPattern } from '#web/lib/amounts.ts';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { Field, type FieldProps } from './field.tsx';
import { useUiText } from './messages/index.ts';
import type { Bound } from './use-form.ts';

/** `data-missing` and `data-invalid` replace the form's own words for an empty or a bad value. */
type Props<Tag extends 'input' | 'textarea'> = FieldProps &
  Omit<Bound<string>, 'name'> &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'>;

export type TextFieldProps = Props<'input'>;

export function TextField(props: TextFieldProps & { before?: ReactNode; after?: ReactNode }) {
  const { label, hideLabel, hint, optional, error, className, onChange, before, after, ...input } = props;
  return (
    <Field {...{ label, hideLabel, hint, optional, error, className }}>
      {(attributes) => (
        <div className="relative flex items-center">
          {before && <span className="pointer-events-none absolute left-3.5 text-quiet">{before}</span>}
          <input
            className={classes('control', Boolean(before) && 'pl-10', Boolean(after) && 'pr-11')}
            onChange={({ target }) => onChange(target.value)}
            {...attributes}
            {...input}
          />
          {after && <span className="absolute right-0 grid w-11 place-items-center text-quiet">{after}</span>}
        </div>
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hideLabel,
  hint,
  optional,
  error,
  className,
  onChange,
  ...textarea
}: Props<'textarea'>) {
  return (
    <Field {...{ label, hideLabel, hint, optional, error, className }}>
      {(attributes) => (
        <textarea
          rows={3}
          className="control"
          onChange={({ target }) => onChange(target.value)}
          {...attributes}
          {...textarea}
        />
      )}
    </Field>
  );
}

export function PasswordField(props: TextFieldProps) {
  const ui = useUiText();
  const [isShown, setShown] = useState(false);
  const toggle = (
    <IconButton
      icon={isShown ? EyeOff : Eye}
      label={isShown ? ui.hidePassword : ui.showPassword}
      onClick={() => setShown(!isShown)}
    />
  );
  return (
    <TextField
      type={isShown ? 'text' : 'password'}
      autoComplete="new-password"
      autoCapitalize="none"
      spellCheck={false}
      after={toggle}
      {...props}
    />
  );
}

/** Holds text, with a comma or a point. Read it with `parseAmount`. */
export function MoneyField(props: TextFieldProps & { after?: string }) {
  const ui = useUiText();
  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      pattern={amountPattern}
      data-invalid={ui.notAnAmount}
      after="€"
      {...props}
    />
  );
}
