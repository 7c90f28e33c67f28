import { Check } from 'lucide-react';
import { useState } from 'react';
import type { Preview } from '#contract/features/office/roster-import/endpoints.ts';
import { useSendsMail } from '#web/features/people/shared/accounts.ts';
import { Button } from '#web/ui/button.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { useText } from './messages/index.ts';
import { usePeople } from './use-people.ts';

interface ConfirmationProps {
  preview: Preview;
  /** The preview on screen is not yet that of the latest choices. */
  isOutdated: boolean;
  /** How many the admin has asked for, in the records that exist. */
  changes: number;
  onConfirm: (invite: boolean) => Promise<void>;
}

export function Confirmation({ preview, isOutdated, changes, onConfirm }: ConfirmationProps) {
  const text = useText().confirm;
  const people = usePeople(preview.added, changes);
  const sendsMail = useSendsMail();
  const [invite, setInvite] = useState(false);
  const confirm = useAction(onConfirm);

  if (preview.problemCount > 0) return <Notice tone="warn">{text.blocked}</Notice>;
  if (!people) return <Notice tone="good">{text.nothing}</Notice>;
  return (
    <Section title={text.title} hint={preview.newSignIns > 0 && !sendsMail ? text.noMail : undefined}>
      {preview.newSignIns > 0 && sendsMail && (
        <Checkbox
          label={text.invite(preview.newSignIns)}
          hint={text.inviteHint}
          value={invite}
          onChange={setInvite}
        />
      )}
      <Button
        variant="primary"
        icon={Check}
        className="sm:self-start"
        disabled={isOutdated}
        busy={confirm.busy}
        onClick={() => confirm.run(invite)}
      >
        {text.submit(people)}
      </Button>
      {confirm.busy && <Notice>{text.running}</Notice>}
    </Section>
  );
}
