import type { Child } from '#contract/features/people/children/endpoints.ts';
import { useMe } from '#web/lib/session.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { useSavedChoice } from '#web/ui/use-saved-choice.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

const choices = ['yes', 'no'] as const;

interface ConsentChoiceProps {
  childId: string;
  /** Left out for the caller's own answer. */
  parentId?: string;
  consent: boolean | null | undefined;
  label: string;
  hint?: string;
}

/** Saves at once. */
export function ConsentChoice({ childId, parentId, consent, label, hint }: ConsentChoiceProps) {
  const text = useText().consent;
  const [shown, answer] = useSavedChoice(
    consent,
    (next: boolean) =>
      api.call('POST /api/children/{id}/photo-consent', { id: childId, parentId, consent: next }),
    text.saved,
  );
  return (
    <RadioChips
      label={label}
      hint={hint}
      options={choices.map((value) => ({ value, label: text.choices[value] }))}
      value={shown ? 'yes' : shown === false ? 'no' : ''}
      onChange={(choice) => answer(choice === 'yes')}
    />
  );
}

export const ownConsentTo = ({ guardians }: Child, ownId: string | null) =>
  guardians?.find(({ parentId }) => parentId === ownId)?.photoConsent;

export function OwnConsent({ child }: { child: Child }) {
  const text = useText().consent;
  const me = useMe();
  const consent = ownConsentTo(child, me.parentId);
  const waitsForOthers = consent && !child.photoConsent;
  const state = consent === undefined ? 'unanswered' : waitsForOthers ? 'waiting' : 'answered';
  return (
    <ConsentChoice childId={child.id} consent={consent} label={text.question} hint={text.hints[state]} />
  );
}
