import { Archive, ArchiveRestore, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { PersonCard } from '#web/ui/person-card.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { useDirectoryText } from './messages/index.ts';

/** Whether the archive is on show, which only an admin may ask for. */
export function useArchiveView(): boolean {
  const me = useMe();
  const [value] = useAddressValue('archived');
  return me.managesPeople && value === '1';
}

/** An admin's buttons above a list of people. */
export function DirectoryActions({ addLabel, onAdd }: { addLabel: string; onAdd: () => void }) {
  const text = useDirectoryText().archive;
  return (
    <>
      <ButtonLink to="?archived=1" icon={Archive}>
        {text.show}
      </ButtonLink>
      <Button variant="primary" icon={Plus} onClick={onAdd}>
        {addLabel}
      </Button>
    </>
  );
}

interface ArchivedCardProps {
  id: string;
  name: string;
  subtitle?: ReactNode;
  onRestore: () => Promise<unknown>;
  children: ReactNode;
}

export function ArchivedCard({ onRestore, ...card }: ArchivedCardProps) {
  const text = useDirectoryText().archive;
  const restore = useAction(async () => {
    await onRestore();
    toast(text.restored(card.name));
  });
  return (
    <PersonCard
      {...card}
      badges={<Badge icon={Archive}>{text.badge}</Badge>}
      actions={
        <Button variant="quiet" icon={ArchiveRestore} busy={restore.busy} onClick={() => restore.run()}>
          {text.restore}
        </Button>
      }
    />
  );
}
