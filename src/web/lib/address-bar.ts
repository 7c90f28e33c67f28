import { useSearchParams } from 'react-router';
import { isDay, isMonth, mondayOf, monthOf, type Day, type Month } from '#contract/days.ts';
import { useMe } from './session.ts';

/**
 * A piece of the view that lives in the address, so that Back and reload keep it. An empty value
 * leaves the address. `replace` is for typing, which should not fill the history.
 */
export function useAddressValue(name: string, { replace = false } = {}): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function setValue(value: string): void {
    // Read from the address itself, so that two changes in one event do not undo each other.
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace });
  }
  return [params.get(name) ?? '', setValue];
}

/** One of a few known values. The first is the default. */
export function useAddressChoice<const Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
) {
  const [value, setValue] = useAddressValue(name);
  const choice = choices.find((candidate) => candidate === value) ?? choices[0];
  return [choice, (next: Choice) => setValue(next === choices[0] ? '' : next)] as const;
}

/** The month on screen: this month unless the address names another. */
export function useAddressMonth(): [Month, (month: Month) => void] {
  const { today } = useMe();
  const [value, setValue] = useAddressValue('month');
  return [isMonth(value) ? value : monthOf(today), setValue];
}

/** The Monday of the week on screen. The function takes any day of another. */
export function useAddressWeek(): [Day, (day: Day) => void] {
  const { today } = useMe();
  const [value, setValue] = useAddressValue('week');
  const monday = mondayOf(isDay(value) ? value : today);
  return [monday, (day) => (mondayOf(day) === monday ? undefined : setValue(mondayOf(day)))];
}
