import type { AttendanceEvent } from '#contract/features/care/attendance/endpoints.ts';
import type { LogEntry } from '#contract/features/care/daily-log/endpoints.ts';
import { describeEntry } from '#contract/features/care/daily-log/wording.ts';
import { useLanguage } from '#web/lib/language.ts';
import { discard, isWaiting, resend, useOutbox, type Parcel } from '#web/lib/outbox.ts';
import { reveal } from '#web/lib/reveal.ts';
import { useTime } from '#web/lib/use-time.ts';
import { Button } from '#web/ui/button.tsx';
import { Choices } from '#web/ui/choices.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toastError } from '#web/ui/toasts.tsx';
import type { Choice } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';
import type { Child } from './roster.ts';

/** A change that waited on this device while a colleague changed the same entry. */
function Conflict({ parcel, roster }: { parcel: Parcel; roster: Child[] }) {
  const text = useText();
  const time = useTime();
  const language = useLanguage();
  const id = 'eventId' in parcel.payload ? parcel.payload.eventId : parcel.payload.id;
  const saved = roster
    .flatMap(({ recorded, events }) => [...recorded, ...events])
    .find((item) => item.id === id);

  function wordsOf(item: LogEntry | AttendanceEvent): string {
    if ('type' in item)
      return [text.passed[item.type](time(item.at)), item.collectedBy].filter(Boolean).join(' · ');
    const { title, detail } = describeEntry(item, language);
    const times = item.endedAt ? text.earlier.visit(time(item.at), time(item.endedAt)) : time(item.at);
    return [title, times, detail, item.note].filter(Boolean).join(' · ');
  }

  const choice: Choice = {
    name: parcel.key,
    label: parcel.label,
    theirs: saved ? wordsOf(saved) : text.colleaguesChange,
    mine: saved ? wordsOf(Object.assign({}, saved, parcel.payload)) : parcel.label,
    keep: (side) =>
      void (side === 'mine' ? resend(parcel.key) : discard(({ key }) => key === parcel.key)).catch(
        toastError,
      ),
  };
  return <Choices choices={[choice]} hint={text.chooseVersion} />;
}

/** What is on this device only. A refused entry stays until its author sends it again or gives it up. */
export function OutboxNotices({ isOffline, roster }: { isOffline: boolean; roster: Child[] }) {
  const text = useText();
  const ui = useUiText();
  const time = useTime();
  const { parcels, isStalled } = useOutbox();
  const all = [...parcels, ...useOutbox('shift').parcels];
  // An entry that goes straight out is not worth a notice that would shift the list under the thumb.
  const waiting = isStalled || isOffline ? all.filter(isWaiting) : [];
  return (
    <>
      {(isOffline || waiting.length > 0) && (
        <Notice tone="warn">
          <p>{text.offline}</p>
          {waiting.length > 0 && (
            <details>
              <summary className="py-2.5 font-semibold">{text.waiting(waiting.length)}</summary>
              {waiting.map(({ key, label, madeAt }) => (
                <p key={key}>{`${time(madeAt)} · ${label}`}</p>
              ))}
            </details>
          )}
        </Notice>
      )}
      {parcels
        .filter(({ isConflict }) => isConflict)
        .map((parcel) => (
          <Conflict key={parcel.key} parcel={parcel} roster={roster} />
        ))}
      {all
        .filter(({ refusal, isConflict }) => refusal && !isConflict)
        .map(({ key, label, madeAt, refusal }) => (
          <div key={key} ref={reveal}>
            <Notice
              tone="bad"
              action={
                <div className="flex gap-2">
                  <Button onClick={() => void resend(key).catch(toastError)}>{ui.retry}</Button>
                  <Button onClick={() => void discard((parcel) => parcel.key === key).catch(toastError)}>
                    {ui.discard.confirm}
                  </Button>
                </div>
              }
            >
              <p className="font-semibold">{text.refused(`${time(madeAt)} · ${label}`)}</p>
              {refusal}
            </Notice>
          </div>
        ))}
    </>
  );
}
