import { Archive, ArchiveRestore, ArrowLeft } from 'lucide-react';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '../badge.tsx';
import { Button } from '../button.tsx';
import { PersonCard } from '../person-card.tsx';
import { toast } from '../toasts.tsx';
import { useAction } from '../use-action.ts';
import type { Member } from './accounts.ts';
import { ContactFacts } from './contact-facts.tsx';
import { useDirectoryText } from './messages/index.ts';

/** Whether the archive is on show, which only an admin may ask for. */
export function useArchiveView(): [boolean, (isShown: boolean) => void] {
  const me = useMe();
  const [value, setValue] = useAddressValue('archived');
  return [me.isAdmin && value === '1', (isShown) => setValue(isShown ? '1' : '')];
}

export function ArchiveToggle() {
  const text = useDirectoryText().archive;
  const [isShown, setShown] = useArchiveView();
  return (
    <Button icon={isShown ? ArrowLeft : Archive} onClick={() => setShown(!isShown)}>
      {isShown ? text.leave : text.show}
    </Button>
  );
}

export function ArchivedCard({ member, onRestore }: { member: Member; onRestore: () => Promise<unknown> }) {
  const text = useDirectoryText().archive;
  const restore = useAction(async () => {
    await onRestore();
    toast(text.restored(member.name));
  });
  return (
    <PersonCard
      id={member.id}
      name={member.name}
      badges={<Badge icon={Archive}>{text.badge}</Badge>}
      actions={
        <Button variant="quiet" icon={ArchiveRestore} busy={restore.busy} onClick={() => restore.run()}>
          {text.restore}
        </Button>
      }
    >
      <ContactFacts email={member.email} />
    </PersonCard>
  );
}
