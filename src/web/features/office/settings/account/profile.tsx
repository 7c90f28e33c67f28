import { useQuery } from '@tanstack/react-query';
import { ApiError } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { EditableSection } from '../editable-section.tsx';
import { addressLine, Facts } from '../facts.tsx';
import { useText } from '../messages/index.ts';
import { ProfileDialog, readRecords } from './profile-dialog.tsx';

/** Which fields the form has depends on the records, so it waits for them. */
function FreshProfileDialog({ onClose }: { onClose: () => void }) {
  const text = useText().profile;
  const me = useMe();
  const records = useQuery({ queryKey: ['profile records'], queryFn: () => readRecords(me), gcTime: 0 });
  if (records.data) return <ProfileDialog records={records.data} onClose={onClose} />;

  const isMissing = records.error instanceof ApiError && records.error.status === 404;
  return (
    <Dialog title={text.edit} onClose={onClose}>
      {records.isError && <Notice tone="bad">{isMissing ? text.missing : text.loadFailed}</Notice>}
      <Loaded query={records} skeleton={<Skeleton className="h-[34rem]" />}>
        {() => null}
      </Loaded>
    </Dialog>
  );
}

export function Profile() {
  const { profile: text, fields, roles } = useText();
  const format = useFormat();
  const me = useMe();
  const held = [
    me.isAdmin && (me.role === 'super-admin' ? roles.superAdmin : roles.admin),
    me.nannyId && roles.nanny,
    me.parentId && roles.parent,
  ];
  return (
    <EditableSection
      title={text.title}
      editLabel={text.edit}
      renderDialog={(close) => <FreshProfileDialog onClose={close} />}
    >
      <div className="flex items-center gap-3">
        <Avatar id={me.nannyId ?? me.parentId ?? me.id} name={me.name} size="large" />
        <div className="min-w-0">
          <p className="text-lg leading-snug font-bold">{me.name}</p>
          <p className="text-[15px] text-quiet">{held.filter(Boolean).join(' · ')}</p>
        </div>
      </div>
      <Facts
        facts={[
          [fields.email, me.email],
          [fields.phone, me.phone],
          [fields.address, addressLine(me)],
          [fields.birthDate, me.birthDate && format.longDate(me.birthDate)],
        ]}
      />
    </EditableSection>
  );
}
