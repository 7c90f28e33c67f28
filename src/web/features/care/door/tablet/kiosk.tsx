import { useFormat } from '#web/lib/language.ts';
import { toastError } from '#web/ui/toasts.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useLater } from '#web/lib/use-later.ts';
import { useCallback, useState } from 'react';
import { timeAt } from '#contract/clock-time.ts';
import { tapTypes } from '#contract/features/care/door/rules.ts';
import { now } from '#web/lib/clock.ts';
import { newId } from '#web/lib/ids.ts';
import { initialsOf } from '#contract/names.ts';
import { dayAt } from '#contract/days.ts';
import { Passes } from './passes.tsx';
import type { Named } from '#contract/fields.ts';
import { Keypad } from './keypad.tsx';
import { type KeptRoster, greet } from './roster.ts';
import type { Greeting } from '#contract/features/care/door/endpoints.ts';
import { CircleCheck, type LucideIcon, UsersRound } from 'lucide-react';
import { type Call, type Parcel, post, discard } from '#web/lib/outbox.ts';
import { Button } from '#web/ui/button.tsx';
import { useText } from '../messages/index.ts';

type Screen =
  | { step: 'code' | 'refer' }
  | { step: 'passes'; name: string; passes: Greeting['passes'] }
  | { step: 'done'; lines: string[] };

const start: Screen = { step: 'code' };

function Farewell({
  icon: Icon,
  title,
  lines = [],
  onLeave,
}: {
  icon: LucideIcon;
  title: string;
  lines?: string[];
  onLeave: () => void;
}) {
  const text = useText().tablet;
  useLater(true, 5000, onLeave);
  return (
    <div aria-live="polite" className="flex flex-col items-center gap-4 text-center">
      <Icon aria-hidden className="size-20 text-brand" />
      <h1 className="text-3xl font-bold text-balance">{title}</h1>
      {lines.map((line) => (
        <p key={line} className="text-xl">
          {line}
        </p>
      ))}
      <Button className="mt-4 h-16 w-48 text-lg!" onClick={onLeave}>
        {text.finish}
      </Button>
    </div>
  );
}

/** Initials, which the team can recognise in an entry that could not be sent, then the id. */
const labelOf = ({ id, name }: Named) => `${initialsOf(name)} ${id}`;

/** What the server refused. Only a member of staff who has typed their code sees it, and can let it go. */
function Refused({ parcels, timeZone }: { parcels: Parcel<'door'>[]; timeZone: string }) {
  const text = useText().tablet;
  const format = useFormat();
  const forget = () => discard((it) => parcels.some(({ key }) => key === it.key)).catch(toastError);
  if (parcels.length === 0) return null;
  return (
    <Notice tone="bad" action={<Button onClick={() => void forget()}>{text.noted}</Button>}>
      {parcels.map(({ key, label, madeAt, payload: { type } }) => (
        <p key={key}>
          {[format.instant(madeAt, timeZone), label.split(' ')[0], type !== 'referral' && text[type]]
            .filter(Boolean)
            .join(' · ')}
        </p>
      ))}
    </Notice>
  );
}

export function Kiosk({ roster, parcels }: { roster: KeptRoster; parcels: Parcel<'door'>[] }) {
  const text = useText().tablet;
  const [screen, setScreen] = useState(start);
  const leave = useCallback(() => setScreen(start), []);
  const dayOf = (instant: Date | string) => dayAt(new Date(instant), roster.timeZone);

  function tapOf(ticket: string, type: (typeof tapTypes)[number], label: string): Call<'door'> {
    return {
      route: 'POST /api/door/taps',
      payload: { id: newId(), ticket, type, at: now().toISOString() },
      label,
    };
  }

  async function open(code: string): Promise<boolean> {
    const greeting = await greet(roster, code);
    if (!greeting) return false;
    const { name, referral, knownAt, isOffline } = greeting;
    if (referral && isOffline) await post([tapOf(referral, 'referral', '')], now().toISOString());
    const unseen = parcels.filter(
      ({ savedAt = Infinity, madeAt, refusal }) =>
        !refusal && savedAt >= knownAt && dayOf(madeAt) === dayOf(now()),
    );
    const passes = greeting.passes.map((pass) => {
      const latest = unseen.findLast(({ label }) => label === labelOf(pass));
      return latest ? { ...pass, isIn: latest.payload.type === 'arrival' } : pass;
    });
    setScreen(name ? { step: 'passes', name, passes } : { step: 'refer' });
    return true;
  }

  if (screen.step === 'refer') return <Farewell icon={UsersRound} title={text.refer} onLeave={leave} />;
  if (screen.step === 'done')
    return <Farewell icon={CircleCheck} title={text.done} lines={screen.lines} onLeave={leave} />;
  if (screen.step !== 'passes') return <Keypad onCode={open} />;
  return (
    <>
      <Passes
        name={screen.name}
        passes={screen.passes}
        onLeave={leave}
        onConfirm={async (taps) => {
          const at = now();
          await post(
            taps.map(({ pass, type }) => tapOf(pass.ticket, type, labelOf(pass))),
            at.toISOString(),
          );
          setScreen({
            step: 'done',
            lines: taps.map(
              ({ pass, type }) => `${pass.name} · ${text[type]} ${timeAt(at, roster.timeZone)}`,
            ),
          });
        }}
      />
      {screen.passes.some(({ isStaff }) => isStaff) && (
        <Refused parcels={parcels.filter(({ refusal }) => refusal)} timeZone={roster.timeZone} />
      )}
    </>
  );
}
