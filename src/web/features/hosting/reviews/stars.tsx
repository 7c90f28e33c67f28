import { Star } from 'lucide-react';
import { ratings } from '#contract/features/hosting/reviews/rules.ts';
import { useFormat } from '#web/lib/language.ts';
import { classes } from '#web/ui/classes.ts';
import type { Bound } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';

const look = (isLit: boolean) => (isLit ? 'fill-accent text-accent' : 'text-edge');

export function Stars({ rating }: { rating: number }) {
  const text = useText();
  const format = useFormat();
  return (
    <span className="relative flex gap-0.5">
      <span className="sr-only">{text.outOfFive(format.number(rating))}</span>
      {ratings.map((star) => (
        <Star key={star} aria-hidden className={classes('size-[18px]', look(star <= Math.round(rating)))} />
      ))}
    </span>
  );
}

export function RatingField({ name, value, onChange }: Bound<number>) {
  const text = useText();
  return (
    <fieldset>
      <legend className="text-sm font-semibold">{text.form.rating}</legend>
      <div className="-ml-2 flex">
        {ratings.map((star) => (
          <label
            key={star}
            className="relative grid size-11 place-items-center rounded-xl outline-brand hover:bg-peach has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              aria-label={text.outOfFive(String(star))}
              checked={star === value}
              onChange={() => onChange(star)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <Star aria-hidden className={classes('size-7', look(star <= value))} strokeWidth={1.5} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
