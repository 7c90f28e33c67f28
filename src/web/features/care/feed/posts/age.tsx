import { useEffect, useState } from 'react';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useText } from '../messages/index.ts';

const units = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function Age({ of }: { of: string }) {
  const text = useText();
  const format = useFormat();
  const { center } = useMe();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);

  // The device's clock may be behind the server's.
  const seconds = Math.max(1, (now - Date.parse(of)) / 1000);
  const [unit, length] = units.find(([, least]) => seconds >= least) ?? ['second', 1];
  return (
    <time
      dateTime={of}
      title={format.instant(of, center.timeZone)}
      className="text-[13px] whitespace-nowrap text-quiet"
    >
      {text.age(Math.floor(seconds / length), unit)}
    </time>
  );
}
