import { useId, useRef, useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { ApiError, isAlreadySaved, isDeclined, isUnanswered, messageOf } from '#web/lib/api.ts';
import { refresh } from '#web/lib/queries.ts';
import { createRetries } from '#web/lib/retries.ts';
import { useUiText } from './messages/index.ts';
import { dismissToast } from './toasts.tsx';

/** By field name. A nested field has a dotted name, as in the server's `fields`. */
export type FieldErrors = Record<string, string | false | undefined>;

/** What every field component takes: `{...form.field('name')}`. */
export interface Bound<Value> {
  name: string;
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

export interface FormOptions<Values> {
  initial: Values;
  /** Rules that the fields' own attributes cannot state. The server checks everything again. */
  check?: (values: Values) => FieldErrors;
  /** It may give a function, such as `onClose`, to call once the page shows what was saved. */
  submit: (values: Values) => Promise<unknown>;
  /** False when it changes nothing that the page has read from the server. */
  refreshes?: boolean;
  /** Said before the cause when the form cannot be sent. */
  failure?: string | ((values: Values) => string);
}

/** A field that this user and someone else have both changed. The form is not sent until one value is kept. */
export interface Choice {
  name: string;
  label: string;
  mine: string;
  theirs: string;
  keep: (side: 'mine' | 'theirs') => void;
}

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>('input[name], select[name], textarea[name]')];
}

/** The browser knows what is missing or half typed. This says it in the page's language. */
function browserError(control: Control, ui: ReturnType<typeof useUiText>): string | undefined {
  const { validity, dataset, type, willValidate } = control;
  if (!willValidate || validity.valid) return undefined;
  if (validity.valueMissing && !validity.badInput) return dataset.missing ?? ui.required;
  if (dataset.invalid) return dataset.invalid;
  if (validity.rangeUnderflow && type === 'number') return ui.atLeast(control.getAttribute('min') ?? '');
  if (validity.rangeOverflow && type === 'number') return ui.atMost(control.getAttribute('max') ?? '');
  return type === 'email' ? ui.notAnEmail : ui.incomplete;
}

/** Thrown by a `submit` that has a question to ask first. The form stays as it is, with no error. */
export const notSent = new Error('not sent');

/** A form's values and errors. It keeps what was typed when sending fails, and saves once however often it is sent. */
export function useForm<Values extends object>(options: FormOptions<Values>) {
  const { initial, check, submit, failure, refreshes = true } = options;
  const ui = useUiText();
  const id = useId();
  const [values, setValues] = useState(initial);
  const [isDirty, setDirty] = useState(false);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const isSending = useRef(false);
  const [attempt] = useState(createRetries);

  function set(changes: Partial<Values>): void {
    const isChanged = (name: string) => (name.split('.')[0] ?? name) in changes;
    setValues((current) => ({ ...current, ...changes }));
    setErrors((current) => Object.fromEntries(Object.entries(current).filter(([name]) => !isChanged(name))));
    setDirty(true);
  }

  /** Shows each error beside its field, and the first that has no field above the buttons. */
  function show(form: HTMLFormElement, found: FieldErrors, general?: string): void {
    const names = Object.keys(found).filter((name) => found[name]);
    const controls = controlsOf(form);
    const homeless = names.find((name) => !controls.some((control) => control.name === name));
    // An earlier success must not stay on screen beside this refusal.
    if (names.length > 0 || general) dismissToast();
    flushSync(() => {
      setErrors(found);
      if (homeless) setError(found[homeless] || undefined);
      else setError(names.length === 0 ? general : undefined);
    });
    controls.find(({ name }) => names.includes(name))?.focus();
  }

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    if (isSending.current) return;
    const form = event.currentTarget;
    const entries = [
      ...Object.entries(check?.(values) ?? {}),
      ...controlsOf(form).map((control) => [control.name, browserError(control, ui)] as const),
    ].filter(([, message]) => message);
    show(form, Object.fromEntries(entries));
    if (entries.length > 0) return;

    isSending.current = true;
    setBusy(true);
    try {
      const next = await attempt(() => submit(values));
      setDirty(false);
      if (refreshes) await refresh();
      if (typeof next === 'function') (next as () => void)();
    } catch (caught) {
      // The write may have been saved all the same, and the page behind the form should then show it.
      if (isAlreadySaved(caught) || isUnanswered(caught)) void refresh();
      if (caught === notSent || isDeclined(caught)) return;
      const fields = caught instanceof ApiError ? caught.answer.fields : undefined;
      const lead = typeof failure === 'function' ? failure(values) : failure;
      show(form, fields ?? {}, [lead, messageOf(caught)].filter(Boolean).join(' '));
    } finally {
      isSending.current = false;
      setBusy(false);
    }
  }

  function field<Name extends keyof Values & string>(name: Name): Bound<Values[Name]> {
    function onChange(value: Values[Name]): void {
      const change: Partial<Values> = {};
      change[name] = value;
      set(change);
    }
    return { name, value: values[name], onChange, error: errors[name] || undefined };
  }

  function reset(next = initial): void {
    setValues(next);
    setDirty(false);
  }

  return { id, values, setValues, set, reset, field, errors, error, busy, isDirty, onSubmit };
}

export type FormState<Values extends object> = ReturnType<typeof useForm<Values>>;
/** Any form, whatever its values. */
export type AnyForm = Pick<FormState<object>, 'id' | 'error' | 'busy' | 'isDirty' | 'onSubmit'> & {
  choices?: Choice[];
};
