import { discard, isWaiting, resend, useOutbox } from '#web/lib/outbox.ts';
import { reveal } from '#web/lib/reveal.ts';
import { useTime } from '#web/lib/use-time.ts';
import { Button } from '#web/ui/button.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toastError } from '#web/ui/toasts.tsx';
import { useText } from './messages/index.ts';

/** What is on this device only. A refused entry stays until its author sends it again or gives it up. */
export function OutboxNotices({ isOffline }: { isOffline: boolean }) {
  const [text, ui, time] = [useText(), useUiText(), useTime()];
  const { parcels, isStalled } = useOutbox();
  // An entry that goes straight out is not worth a notice that would shift the list under the thumb.
  const waiting = isStalled || isOffline ? parcels.filter(isWaiting) : [];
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
        .filter(({ refusal }) => refusal)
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
