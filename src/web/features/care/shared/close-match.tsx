import { barredLike } from '#contract/features/care/safety/rules.ts';
import { reveal } from '#web/lib/reveal.ts';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Bound, FieldErrors } from '#web/ui/use-form.ts';
import { useCollectorText } from './messages/index.ts';

/* For every form that names who collects a child, with the fields `name` and `isConfirmed`. */

type Barred = readonly { name: string }[] | null;

/** A barred name is refused, unless the form records what has already happened. A close one must be confirmed. */
export function useCollectorCheck({ isPast = false } = {}) {
  const text = useCollectorText();
  return (barred: Barred, name: string, isConfirmed: boolean): FieldErrors => {
    const match = barredLike(barred, name);
    if (match?.isSame && !isPast) return { name: text.isBarred };
    return { isConfirmed: match && !isConfirmed && text.mustConfirm };
  };
}

interface CloseMatchProps extends Bound<boolean> {
  barred: Barred;
  collector: string;
  isPast?: boolean;
}

export function CloseMatch({ barred, collector, isPast, ...field }: CloseMatchProps) {
  const text = useCollectorText();
  const match = barredLike(barred, collector);
  if (!match || (match.isSame && !isPast)) return null;
  return (
    <div ref={reveal}>
      <Notice tone="bad">
        <strong>{match.isSame ? text.isBarred : text.resembles(match.name)}</strong>
        <Checkbox label={match.isSame ? text.happened : text.someoneElse} {...field} />
      </Notice>
    </div>
  );
}
