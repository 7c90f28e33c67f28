import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ApiError } from '#web/lib/api.ts';
import { useMe } from '#web/lib/session.ts';
import { Switch } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useText } from './messages/index.ts';
import { disable, enable, isEnabled, needsInstalling } from './subscription.ts';

/** Turns pushes on or off for this device. */
export function PushToggle() {
  const text = useText();
  const me = useMe();
  const enabled = useQuery({ queryKey: ['push', me.id], queryFn: () => isEnabled(me), staleTime: 0 });
  const [wanted, setWanted] = useState<boolean>();
  const [failure, setFailure] = useState<{ message: string; advice?: string }>();

  async function change(next: boolean): Promise<void> {
    if (wanted !== undefined) return;
    const say = next ? text.cannotEnable : text.cannotDisable;
    setWanted(next);
    setFailure(undefined);
    try {
      const obstacle = await (next ? enable(me) : disable());
      const advice = obstacle === 'denied' ? text.unblock : undefined;
      if (obstacle) setFailure({ message: say(text.obstacles[obstacle]), advice });
      else toast(next ? text.enabled : text.disabled);
    } catch (error) {
      setFailure({ message: say(error instanceof ApiError ? error.message : text.obstacles.browser) });
    }
    await enabled.refetch();
    setWanted(undefined);
  }

  return (
    <div aria-busy={enabled.isPending} className="flex flex-col gap-3">
      <Switch
        label={text.label}
        hint={me.center.isDemo ? text.notInDemo : text.hint}
        value={wanted ?? enabled.data ?? false}
        disabled={me.center.isDemo || enabled.isPending}
        onChange={(next) => void change(next)}
      />
      {needsInstalling() && <Notice>{text.installFirst}</Notice>}
      {failure && (
        <Notice tone="bad">
          <p>{failure.message}</p>
          {failure.advice && <p className="mt-1">{failure.advice}</p>}
        </Notice>
      )}
    </div>
  );
}
