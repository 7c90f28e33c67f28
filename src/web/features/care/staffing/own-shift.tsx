import { LogIn, LogOut } from 'lucide-react';
import type { Ratio } from '#contract/features/care/staffing/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { PendingSwitch } from './pending-switch.tsx';

const clock = (isArrival: boolean) =>
  api.call(isArrival ? 'POST /api/staffing/check-in' : 'POST /api/staffing/check-out');

export function OwnShiftButton({ own }: Pick<Ratio, 'own'>) {
  const text = useText().own;
  const toggle = useAction(async (isArrival: boolean) => {
    await clock(isArrival);
    toast(isArrival ? text.checkedIn : text.checkedOut, { undo: () => clock(!isArrival) });
  });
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
