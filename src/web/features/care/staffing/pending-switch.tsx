import { useState, type ReactNode } from 'react';
import { Switch } from '#web/ui/choice-fields.tsx';
import { useAction } from '#web/ui/use-action.ts';

interface PendingSwitchProps {
  label: ReactNode;
  hint?: string;
  value: boolean;
  save: (value: boolean) => Promise<unknown>;
}

/** Moves at once, and moves back if saving fails. */
export function PendingSwitch({ value, save, ...words }: PendingSwitchProps) {
  const [wanted, setWanted] = useState(value);
  const change = useAction((next: boolean) => {
    setWanted(next);
    return save(next);
  });
  return <Switch value={change.busy ? wanted : value} onChange={change.run} {...words} />;
}
