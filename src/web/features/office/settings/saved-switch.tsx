import { useRef, useState } from 'react';
import { refresh } from '#web/lib/queries.ts';
import { Switch } from '#web/ui/choice-fields.tsx';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { useText } from './messages/index.ts';

interface SavedSwitchProps {
  label: string;
  hint: string;
  value: boolean;

  save: (value: boolean) => Promise<unknown>;
}

/** Moves at once, and moves back if saving fails. Quick presses are saved in their order. */
export function SavedSwitch({ value, save, ...words }: SavedSwitchProps) {
  const text = useText();
  const [wanted, setWanted] = useState<boolean>();
  const lastSave = useRef(Promise.resolve());

  async function change(next: boolean): Promise<void> {
    setWanted(next);
    const saving = lastSave.current
      .then(() => save(next))
      .then(refresh)
      .then(() => toast(text.saved), toastError);
    lastSave.current = saving;
    await saving;
    if (lastSave.current === saving) setWanted(undefined);
  }

  return <Switch value={wanted ?? value} onChange={(next) => void change(next)} {...words} />;
}
