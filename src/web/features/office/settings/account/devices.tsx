import { useQuery } from '@tanstack/react-query';
import { LogOut, Monitor, Smartphone, Tablet } from 'lucide-react';
import type { Device } from '#contract/features/identity/sign-ins/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';

const icons = { phone: Smartphone, tablet: Tablet, computer: Monitor };

function DeviceRow({
  device: { id, browser, system, kind, isCurrent, createdAt, lastSeenAt },
}: {
  device: Device;
}) {
  const text = useText().devices;
  const format = useFormat();
  const { timeZone } = useMe().center;
  const name = browser && system ? text.on(browser, system) : (browser ?? system ?? text.unknown);
  const end = useAction(async () => {
    await api.call('DELETE /api/user/sessions/{id}', { id });
    toast(text.ended);
  });
  const Icon = icons[kind];

  return (
    <li className="flex items-center gap-3">
      <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-sky text-brand">
        <Icon aria-hidden className="size-5" />
      </span>
      <div className="min-w-0 grow">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {name} {isCurrent && <Badge tone="good">{text.current}</Badge>}
        </p>
        <p className="text-sm text-quiet">
          {isCurrent
            ? text.since(format.instant(createdAt, timeZone))
            : text.lastSeen(format.instant(lastSeenAt, timeZone))}
        </p>
      </div>
      {!isCurrent && <IconButton icon={LogOut} label={text.end(name)} onClick={() => end.run()} />}
    </li>
  );
}

export function Devices() {
  const text = useText().devices;
  const query = useQuery({ ...api.query('GET /api/user/sessions'), staleTime: 0 });
  const endOthers = useAction(async () => {
    await api.call('DELETE /api/user/sessions');
    toast(text.othersEnded);
  });

  return (
    <Section title={text.title} hint={text.hint}>
      <Loaded query={query} skeleton={<Skeleton className="h-11" />}>
        {(devices) => (
          <>
            <ul className="flex flex-col gap-3">
              {devices.map((device) => (
                <DeviceRow key={device.id} device={device} />
              ))}
            </ul>
            {devices.length > 1 && (
              <Button className="sm:self-start" busy={endOthers.busy} onClick={() => endOthers.run()}>
                {text.endOthers}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
