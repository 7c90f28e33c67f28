import { now } from '#web/lib/clock.ts';
import { newId } from '#web/lib/ids.ts';
import { isWaiting, post, useOutbox } from '#web/lib/outbox.ts';
import { isUnanswered } from '#web/lib/api.ts';
import { LogIn, LogOut } from 'lucide-react';
import { Button } from '#web/ui/button.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { PendingSwitch } from './pending-switch.tsx';

const clock = (isArrival: boolean) =>
  api.call(isArrival ? 'POST /api/staffing/check-in' : 'POST /api/staffing/check-out');

/** Without a network, the tap waits in the outbox with its time. */
export function OwnShiftButton({ isHere, isOffline = false }: { isHere: boolean; isOffline?: boolean }) {
  const { parcels } = useOutbox('shift');
  const last = parcels.findLast(isWaiting);
  const own = last ? last.payload.type === 'arrival' : isHere;
  const text = useText().own;
  const toggle = useAction(
    async (isArrival: boolean) => {
      const at = now().toISOString();
      // A tap never overtakes one that waits.
      const isSaved =
        !isOffline &&
        !last &&
        (await clock(isArrival).then(
          () => true,
          (error: unknown) => (isUnanswered(error) ? false : Promise.reject(error)),
        ));
      if (isSaved) {
        toast(isArrival ? text.checkedIn : text.checkedOut, { undo: () => clock(!isArrival) });
        return;
      }
      await post(
        [
          {
            route: 'POST /api/staffing/taps',
            payload: { id: newId(), type: isArrival ? 'arrival' : 'departure', at },
            label: isArrival ? text.checkIn : text.checkOut,
          },
        ],
        at,
      );
      toast(text.waiting);
    },
    { readsOnly: isOffline },
  );
  return (
    <Button
      variant={own ? 'secondary' : 'primary'}
      icon={own ? LogOut : LogIn}
      busy={toggle.busy}
      className="shrink-0"
      onClick={() => toggle.run(!own)}
    >
      {own ? text.checkOut : text.checkIn}
    </Button>
  );
}

export function WithChildrenSwitch({ value, hint }: { value: boolean; hint?: string }) {
  const text = useText().own;
  return (
    <PendingSwitch
      label={text.withChildren}
      hint={hint}
      value={value}
      save={(withChildren) => api.call('POST /api/staffing/check-in', { withChildren })}
    />
  );
}
