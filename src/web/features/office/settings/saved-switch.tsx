import { Switch } from '#web/ui/choice-fields.tsx';
import { useSavedChoice } from '#web/ui/use-saved-choice.ts';
import { useText } from './messages/index.ts';

interface SavedSwitchProps {
  label: string;
  hint: string;
  value: boolean;

  save: (value: boolean) => Promise<unknown>;
}

/** Moves at once, and moves back if saving fails. Quick presses are saved in their order. */
export function SavedSwitch({ value, save, ...words }: SavedSwitchProps) {
  const [shown, choose] = useSavedChoice(value, save, useText().saved);
  return <Switch value={shown ?? false} onChange={choose} {...words} />;
}
