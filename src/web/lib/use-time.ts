import { timeAt } from '#contract/clock-time.ts';
import { useMe } from './session.ts';

/** Writes an instant as the centre's clock shows it. */
export function useTime() {
  const { timeZone } = useMe().center;
  return (instant: string | Date) => timeAt(instant, timeZone);
}
