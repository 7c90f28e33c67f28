import {
  Baby,
  Frown,
  House,
  Laugh,
  Meh,
  MessageCircleHeart,
  Milk,
  Moon,
  Pill,
  Smile,
  Sun,
  Thermometer,
  Utensils,
  type LucideIcon,
} from 'lucide-react';
import type { Timeline } from '#contract/features/care/daily-log/child-day-endpoints.ts';
import type { LogEntry } from '#contract/features/care/daily-log/endpoints.ts';
import { feverFrom, type EntryKind } from '#contract/features/care/daily-log/rules.ts';
import { describeEntry } from '#contract/features/care/daily-log/wording.ts';
import { useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useTime } from '#web/lib/use-time.ts';
import type { Pastel } from '#web/ui/pastels.ts';
import { useText } from './messages/index.ts';

interface Look {
  icon: LucideIcon;
  pastel: Pastel;
}

export interface Moment extends Look {
  key: string;
  at: string;
  title: string;
  detail?: string | null;
  warning?: string;
  note?: { text: string; author: string };
}

const looks: Record<EntryKind, Look> = {
  meal: { icon: Utensils, pastel: 'peach' },
  bottle: { icon: Milk, pastel: 'sky' },
  nap: { icon: Moon, pastel: 'lilac' },
  nappy: { icon: Baby, pastel: 'mint' },
  temperature: { icon: Thermometer, pastel: 'rose' },
  mood: { icon: Smile, pastel: 'butter' },
  note: { icon: MessageCircleHeart, pastel: 'butter' },
};
const faces = { happy: Laugh, calm: Smile, tired: Meh, upset: Frown };

/** Visits, log and doses as one story, earliest first. */
export function useMoments({ date, status, visits, entries, doses }: Timeline): Moment[] {
  const text = useText();
  const language = useLanguage();
  const time = useTime();
  const { today } = useMe();

  function fromEntry(entry: LogEntry): Moment {
    const { id, at, kind, endedAt, celsius, mood, note, authorName } = entry;
    const { title, detail } = describeEntry(entry, language);
    const openNap = date === today && status === 'here' ? detail : text.napWithoutEnd;
    const nap = endedAt ? text.napUntil(detail ?? '', time(endedAt)) : openNap;
    return {
      key: id,
      at,
      ...looks[kind],
      ...(mood && { icon: faces[mood] }),
      title,
      detail: kind === 'nap' ? nap : detail,
      warning: celsius !== null && celsius >= feverFrom ? text.fever : undefined,
      note: note ? { text: note, author: authorName } : undefined,
    };
  }

  const moments: Moment[] = [
    ...visits.map(({ id, arrivedAt }): Moment => ({
      key: id,
      at: arrivedAt,
      icon: Sun,
      pastel: 'butter',
      title: text.arrival,
    })),
    ...entries.map(fromEntry),
    ...doses.map(({ id, at, medicine, dose, givenBy }): Moment => ({
      key: id,
      at,
      icon: Pill,
      pastel: 'rose',
      title: medicine,
      detail: `${dose}, ${text.givenBy(givenBy)}`,
    })),
    ...visits.flatMap(({ id, leftAt, collectedBy }): Moment[] => {
      const detail = collectedBy && text.collectedBy(collectedBy);
      return leftAt
        ? [{ key: `${id} end`, at: leftAt, icon: House, pastel: 'mint', title: text.departure, detail }]
        : [];
    }),
  ];
  return moments.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
