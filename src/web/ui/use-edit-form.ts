import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { isDay } from '#contract/days.ts';
import { ApiError, isAlreadySaved, isUnanswered } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { differences, merge, withValueAt, type Clash } from '#web/lib/merge.ts';
import { useUiText } from './messages/index.ts';
import { controlsOf, notSent, useForm, type Choice, type Control, type FormOptions } from './use-form.ts';

export interface Edit<Saved, Values> {
  /** As it was last read, and the form's values for it. */
  record: Saved;
  initial: Values;
  /**
   * The body to send: the fields that this user changed, with what they held in `was`. Give `asRead` when the
   * record names a field otherwise than the request does.
   */
  changes: <Payload extends object>(
    payloadOf: (values: Values) => Payload,
    asRead?: object,
  ) => Partial<Payload> & { was: Record<string, unknown> };
}

interface EditOptions<Given, Values> extends Pick<FormOptions<Values>, 'failure' | 'refreshes'> {
  /** Undefined when the form makes a new one. */
  record: Given;
  read: (record: NonNullable<Given>) => Promise<NonNullable<Given>>;
  valuesOf: (record: Given) => Values;
  check?: (values: Values, initial: Values) => ReturnType<NonNullable<FormOptions<Values>['check']>>;
  submit: (
    values: Values,
    edit: Edit<NonNullable<Given>, Values> | (undefined extends Given ? undefined : never),
  ) => Promise<unknown>;
}

const mostTries = 3;
const isConflict = (error: unknown) => error instanceof ApiError && error.answer.code === 'edit_conflict';
const labelOf = (control?: Control) => control?.labels?.[0]?.textContent ?? '';

/** Words a clash as its field shows it. A field that is not on screen follows from one that is. */
function useClashWords() {
  const { conflict: text } = useUiText();
  const format = useFormat();
  return (formId: string, { path, mine, theirs }: Clash) => {
    const form = document.getElementById(formId);
    const name = path.join('.');
    const controls = form instanceof HTMLFormElement ? controlsOf(form).filter((it) => it.name === name) : [];
    const [control] = controls;
    if (!control) return undefined;

    function word(value: unknown): string {
      if (typeof value === 'boolean') return value ? text.yes : text.no;
      const typed = typeof value === 'string' ? value : '';
      if (control instanceof HTMLSelectElement)
        return [...control.options].find((option) => option.value === typed)?.text ?? text.other;
      if (control?.type === 'radio') return labelOf(controls.find((it) => it.value === typed)) || text.other;
      return (isDay(typed) ? format.longDate(typed) : typed) || text.blank;
    }
    const group = control.closest('fieldset');
    const own = control.type === 'radio' ? group?.querySelector('legend')?.textContent : labelOf(control);
    const label = [path.length > 1 && group?.ariaLabel, own].filter(Boolean).join(' · ');
    return { name, path, label, value: theirs, mine: word(mine), theirs: word(theirs) };
  };
}

/**
 * A form that edits a record, or makes one. It reads the record afresh as it opens, and sends only what its
 * user changed. What others saved meanwhile is taken in; where both changed one field, the user chooses.
 */
export function useEditForm<Given extends object | undefined, Values extends object>({
  record,
  read,
  valuesOf,
  check,
  submit,
  ...options
}: EditOptions<Given, Values>) {
  const wordClash = useClashWords();
  const [base, setBase] = useState(() => ({ record, initial: valuesOf(record) }));
  const [clashes, setClashes] = useState<NonNullable<ReturnType<typeof wordClash>>[]>([]);
  const form = useForm({
    initial: base.initial,
    check: (values) => check?.(values, base.initial) ?? {},
    submit: () => send(mostTries),
    ...options,
  });
  const unanswered = useRef<Values>(undefined);
  const latest = useRef({ ...base, values: form.values, clashes, reads: 0 });
  useLayoutEffect(() => {
    Object.assign(latest.current, base, { values: form.values, clashes });
  });

  async function catchUp(since?: Values): Promise<void> {
    const turn = ++latest.current.reads;
    const fresh = latest.current.record && (await read(latest.current.record));
    if (!fresh || turn !== latest.current.reads) return;
    const initial = valuesOf(fresh);
    const outcome = merge(since ?? latest.current.initial, latest.current.values, initial);
    // The rows of a list may have moved, and a clash is worded from its field.
    flushSync(() => {
      setBase({ record: fresh, initial });
      form.setValues(outcome.merged);
    });
    flushSync(() => setClashes(outcome.clashes.flatMap((clash) => wordClash(form.id, clash) ?? [])));
  }

  async function send(triesLeft: number): Promise<unknown> {
    const { record: saved, initial, values } = latest.current;
    if (latest.current.clashes.length > 0) {
      document.getElementById(form.id)?.querySelector<HTMLElement>('[data-choices]')?.focus();
      throw notSent;
    }
    // An answer to an earlier read must not move the base under this write.
    latest.current.reads++;
    const changes: Edit<Given, Values>['changes'] = (payloadOf, asRead = saved) => {
      const changed = differences(payloadOf(initial), payloadOf(values));
      const seen = new Map(Object.entries(asRead ?? {}));
      const was = Object.fromEntries(Object.keys(changed).map((name) => [name, seen.get(name) ?? null]));
      return { ...changed, was };
    };
    try {
      const next = await submit(
        values,
        (saved && { record: saved, initial, changes }) as Parameters<typeof submit>[1],
      );
      // A form that stays open starts its next edit from what was just saved.
      if (typeof next !== 'function' && document.getElementById(form.id)) catchUpQuietly();
      return next;
    } catch (error) {
      if (isUnanswered(error)) unanswered.current ??= values;
      // What was typed since a try that turns out to be saved is an edit of that try.
      const since = saved && isAlreadySaved(error) ? unanswered.current : undefined;
      if (!isUnanswered(error)) unanswered.current = undefined;
      if (!(isConflict(error) || since) || triesLeft === 1) throw error;
      await catchUp(since);
      return send(triesLeft - 1);
    }
  }

  /** Without a network the form stays on what the page had, and `was` still guards the write. */
  const catchUpQuietly = () => void catchUp().catch(() => {});
  const onOpen = useEffectEvent(catchUpQuietly);
  useEffect(() => onOpen(), []);

  const choices = clashes.map(({ path, value, ...words }): Choice => ({
    ...words,
    keep(side) {
      if (side === 'theirs') form.setValues((values) => withValueAt(values, path, value));
      setClashes((others) => others.filter(({ name }) => name !== words.name));
    },
  }));
  return { ...form, ...base, choices };
}
