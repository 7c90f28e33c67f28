import { useEffect, useState } from 'react';
import type * as geodata from '#contract/features/identity/geodata/endpoints.ts';
import { minSearchLength } from '#contract/features/identity/geodata/rules.ts';
import { limits } from '#contract/limits.ts';
import { ApiError, client } from '#web/lib/api.ts';
import { useUiText } from '#web/ui/messages/index.ts';

const api = client<typeof geodata>();

const habits = {
  register: { debounce: 1000, shown: 12 },
  settings: { debounce: 650, shown: 8 },
  other: { debounce: 600, shown: 12 },
};
type AddressContext = keyof typeof habits;

type Problem = 'tooShort' | 'busy' | 'network' | 'failed';
const problems: Partial<Record<number, Problem>> = { 0: 'network', 422: 'tooShort', 429: 'busy' };

const pauseMilliseconds = 60_000;
/** Shared by every form, so that opening another does not cut the pause short. */
let pausedUntil = 0;

interface Result {
  found: geodata.AddressSuggestion[];
  problem?: Problem;
}

async function search(q: string, context: AddressContext): Promise<Result> {
  if (Date.now() < pausedUntil) return { found: [], problem: 'busy' };
  try {
    const all = await api.call('GET /api/geodata/positionstack', { q, limit: 12 });
    const precise = all.filter(
      ({ house_number, street, name, label }, index) =>
        (house_number ?? street ?? (context === 'settings' && /\d/.test(name))) &&
        all.findIndex((other) => other.label === label) === index,
    );
    return { found: precise.slice(0, habits[context].shown) };
  } catch (error) {
    const problem = (error instanceof ApiError && problems[error.status]) || 'failed';
    if (problem === 'busy') pausedUntil = Date.now() + pauseMilliseconds;
    return { found: [], problem };
  }
}

/** Suggestions for what is being typed, once the typing pauses. An empty text asks for nothing. */
export function useAddressSearch(typed: string, context: AddressContext) {
  const ui = useUiText();
  const [result, setResult] = useState<Result>({ found: [] });
  const text = typed.trim().slice(0, limits.nameLength);
  const isAsked = text.length >= minSearchLength;

  useEffect(() => {
    let isLatest = true;
    async function ask(): Promise<void> {
      const answer = isAsked ? await search(text, context) : { found: [] };
      if (isLatest) setResult(answer);
    }
    const timer = setTimeout(() => void ask(), isAsked ? habits[context].debounce : 0);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [text, isAsked, context]);

  return { suggestions: result.found, note: result.problem && ui.suggestions[result.problem] };
}
