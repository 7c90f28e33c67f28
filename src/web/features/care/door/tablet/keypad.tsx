import { useLater } from '#web/lib/use-later.ts';
import { useEffect, useEffectEvent, useState } from 'react';
import { recall, remember } from '#web/lib/storage.ts';
import { messageOf } from '#web/lib/api.ts';
import { codeLength, failureMinutes, pauseAfter } from '#contract/features/care/door/rules.ts';
import { classes } from '#web/ui/classes.ts';
import { Delete } from 'lucide-react';
import { useText } from '../messages/index.ts';

const storageKey = 'door.failures';

/** The times of the recent wrong codes. They are kept, so that reloading the page does not end a pause. */
const recentFailures = () =>
  (JSON.parse(recall(storageKey) || '[]') as number[]).filter(
    (at) => Math.abs(Date.now() - at) < failureMinutes * 60_000,
  );

function secondsToWait(): number {
  const failures = recentFailures();
  const pause = pauseAfter(failures.length);
  const elapsed = Math.floor((Date.now() - (failures.at(-1) ?? 0)) / 1000);
  // A clock that was set back does not lengthen the pause.
  return Math.max(0, pause - Math.max(0, elapsed));
}

const key =
  'grid h-18 place-items-center rounded-2xl text-3xl font-semibold tabular-nums select-none touch-manipulation disabled:opacity-40';

/** `onCode` says whether the code was known. */
export function Keypad({ onCode }: { onCode: (code: string) => Promise<boolean> }) {
  const text = useText().tablet;
  const [code, setCode] = useState('');
  const [fault, setFault] = useState('');
  const [wait, setWait] = useState(secondsToWait);
  const isBlocked = wait > 0 || code.length === codeLength;

  async function check(typed: string): Promise<void> {
    try {
      if (await onCode(typed)) return;
      remember(storageKey, JSON.stringify([...recentFailures(), Date.now()]));
      setWait(secondsToWait());
      setFault(text.unknown);
    } catch (error) {
      setFault(messageOf(error));
    }
    setCode('');
  }

  function press(name: string): void {
    if (isBlocked) return;
    const next = name === 'Backspace' ? code.slice(0, -1) : code + name;
    setFault('');
    setCode(next);
    if (next.length === codeLength) void check(next);
  }

  const onKey = useEffectEvent(
    (event: KeyboardEvent) => /^(\d|Backspace)$/.test(event.key) && press(event.key),
  );
  useEffect(() => {
    addEventListener('keydown', onKey);
    const ticking = setInterval(() => setWait(secondsToWait()), 1000);
    return () => {
      removeEventListener('keydown', onKey);
      clearInterval(ticking);
    };
  }, []);
  useLater(code !== '' && !isBlocked, 15_000, () => setCode(''));
  useLater(fault !== '', 8000, () => setFault(''));

  const digit = (name: string) => (
    <button
      key={name}
      type="button"
      disabled={wait > 0}
      className={`${key} card active:bg-sky`}
      onClick={() => press(name)}
    >
      {name}
    </button>
  );
  return (
    <>
      <h1 className="text-center text-3xl font-bold">{text.typeCode}</h1>
      <div
        aria-busy={code.length === codeLength}
        className="flex justify-center gap-3 aria-busy:animate-pulse"
      >
        <output className="sr-only">{text.typed(code.length, codeLength)}</output>
        {Array.from({ length: codeLength }, (_, index) => (
          <span
            key={index}
            className={classes(
              'size-5 rounded-full border-2 border-brand',
              index < code.length && 'bg-brand',
            )}
          />
        ))}
      </div>
      <p role="alert" className="-my-2 min-h-6 text-center font-semibold text-bad">
        {fault} {wait > 0 && text.pause(wait)}
      </p>
      <div className="mx-auto grid w-full max-w-sm grid-cols-3 gap-3">
        {['1', '2', '3', '4', '5', '6', '7', '8', '9'].map(digit)}
        <span />
        {digit('0')}
        <button
          type="button"
          aria-label={text.erase}
          className={`${key} text-quiet`}
          onClick={() => press('Backspace')}
        >
          <Delete aria-hidden className="size-8" />
        </button>
      </div>
    </>
  );
}
