import { useUiText } from '#web/ui/messages/index.ts';
import { useEffect, useState } from 'react';
import { useAction } from '#web/ui/use-action.ts';
import { classes } from '#web/ui/classes.ts';
import { type EventType, eventTypes } from '#contract/features/care/attendance/rules.ts';
import { Check, LogIn, LogOut } from 'lucide-react';
import { Button } from '#web/ui/button.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import type { Greeting } from '#contract/features/care/door/endpoints.ts';
import { useText } from '../messages/index.ts';

type Pass = Greeting['passes'][number];

interface PassesProps {
  name: string;
  passes: Pass[];
  onConfirm: (taps: { pass: Pass; type: EventType }[]) => Promise<void>;
  onLeave: () => void;
}

/** One tap says who arrives or leaves, and a second confirms. Both stay possible: the tablet may not know the latest. */
export function Passes({ name, passes, onConfirm, onLeave }: PassesProps) {
  const text = useText().tablet;
  const ui = useUiText();
  const [chosen, setChosen] = useState<Record<string, EventType | undefined>>({});
  const taps = passes.flatMap((pass) => {
    const type = chosen[pass.id];
    return type ? [{ pass, type }] : [];
  });
  const confirming = useAction(() => onConfirm(taps), { readsOnly: true });
  useEffect(() => {
    const timer = setTimeout(onLeave, Object.keys(chosen).length > 0 ? 30_000 : 15_000);
    return () => clearTimeout(timer);
  }, [chosen, onLeave]);

  return (
    <>
      <h1 className="text-center text-3xl font-bold text-balance">{text.hello(name)}</h1>
      {passes.map((pass) => (
        <fieldset key={pass.id} className="card flex min-w-0 flex-wrap items-center gap-3 p-4">
          <legend className="sr-only">{pass.name}</legend>
          <Avatar id={pass.id} name={pass.name} size="large" />
          <div className="min-w-0 grow basis-36 leading-tight">
            <p className="text-xl font-bold">{pass.name}</p>
            <p className="text-quiet">{pass.isIn ? text.isIn : text.isOut}</p>
          </div>
          <div className="flex gap-2 max-sm:w-full">
            {eventTypes.map((type) => {
              const isChosen = chosen[pass.id] === type;
              const isLikely = (type === 'departure') === pass.isIn;
              const look = isLikely ? 'secondary' : 'quiet';
              return (
                <Button
                  key={type}
                  aria-pressed={isChosen}
                  variant={isChosen ? 'primary' : look}
                  icon={isChosen ? Check : { arrival: LogIn, departure: LogOut }[type]}
                  className={classes(
                    'h-16 w-32 grow text-lg!',
                    isLikely && !isChosen && 'border-2 border-brand!',
                  )}
                  onClick={() => setChosen({ ...chosen, [pass.id]: isChosen ? undefined : type })}
                >
                  {text[type]}
                </Button>
              );
            })}
          </div>
        </fieldset>
      ))}
      <div className="flex gap-3">
        <Button className="h-16 flex-1 text-lg!" onClick={onLeave}>
          {ui.cancel}
        </Button>
        <Button
          variant="primary"
          className="h-16 flex-2 text-lg!"
          disabled={taps.length === 0}
          busy={confirming.busy}
          onClick={() => confirming.run()}
        >
          {text.confirm}
        </Button>
      </div>
    </>
  );
}
