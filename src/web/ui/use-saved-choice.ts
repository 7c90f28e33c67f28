import { useState } from 'react';
import { refresh } from '#web/lib/queries.ts';
import { toast, toastError } from './toasts.tsx';

/** A choice that shows and saves at once. Choices are sent one after another, so that the last one pressed stands. */
export function useSavedChoice<Value>(
  saved: Value | null | undefined,
  save: (value: Value) => Promise<unknown>,
  confirmation?: string,
) {
  const [pending, setPending] = useState<{ value: Value; sent: Promise<void> }>();

  function choose(value: Value): void {
    async function send(): Promise<void> {
      await pending?.sent;
      await save(value).then(() => confirmation && toast(confirmation), toastError);
      await refresh();
      setPending((latest) => (latest?.sent === sent ? undefined : latest));
    }
    const sent = send();
    setPending({ value, sent });
  }

  return [pending ? pending.value : saved, choose] as const;
}
