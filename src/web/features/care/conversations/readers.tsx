import type { Audience } from '#contract/features/care/conversations/rules.ts';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import type { Prospect } from '#contract/features/care/conversations/endpoints.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Eye, Moon } from 'lucide-react';
import { useText } from './messages/index.ts';
/** Says who will read a message, above every field in which one is typed. */
export function Readers({ readers, canWrite, reopens }: Prospect) {
  const text = useText();
  const format = useFormat();
  const { id: myId } = useMe();
  if (!canWrite) return <Notice tone="warn">{text.nobody}</Notice>;

  const others = readers.filter(({ id }) => id !== myId);
  const names = others.map(({ name, role, lacksAuthority }) => {
    if (lacksAuthority) return text.withoutAuthority(name);
    return role === 'direction' ? text.asDirection(name) : name;
  });
  const isGuardian = readers.some(({ id, role }) => id === myId && role === 'guardian');
  const isAmongStaff = readers.every(({ role }) => role !== 'guardian');
  const when =
    reopens && (reopens.time ? text.at(format.day(reopens.date), reopens.time) : format.day(reopens.date));
  return (
    <div className="flex flex-col gap-1 text-[13px] leading-snug text-quiet">
      <p className="flex gap-1.5">
        <Eye aria-hidden className="mt-0.5 size-3.5 shrink-0" />
        {text.readers(format.list(names))}
      </p>
      {when && (isGuardian || isAmongStaff) && (
        <p className="flex gap-1.5">
          <Moon aria-hidden className="mt-0.5 size-3.5 shrink-0" />
          {isGuardian ? text.closed(when) : text.closedForStaff(when)}
        </p>
      )}
    </div>
  );
}

/** Without a network the names are not known, but who they stand for is. */
export function UsualReaders({ audience }: { audience: Audience }) {
  return <p className="text-[13px] leading-snug text-quiet">{useText().usualReaders[audience]}</p>;
}
