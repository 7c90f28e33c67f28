import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { dayAt, monthOf } from '#contract/days.ts';
import type { Review } from '#contract/features/hosting/reviews/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { useText } from './messages/index.ts';
import { Stars } from './stars.tsx';

const dotCount = 5;

/** It never turns by itself, and its buttons sit above the text, so that they stay under the finger. */
export function Carousel({ reviews }: { reviews: Review[] }) {
  const text = useText();
  const format = useFormat();
  const [index, setIndex] = useState(0);
  const review = reviews[index];
  if (!review) return null;
  const turn = (step: number) => setIndex((index + step + reviews.length) % reviews.length);

  return (
    <section aria-label={text.carousel.label} className="card flex grow flex-col gap-2 p-4 sm:p-6">
      {reviews.length > 1 && (
        <div className="-mx-2 -mt-2 flex items-center">
          {reviews.slice(0, dotCount).map(({ id }, position) => (
            <button
              key={id}
              type="button"
              aria-label={text.carousel.position(position + 1, reviews.length)}
              aria-current={position === index}
              onClick={() => setIndex(position)}
              className={classes(
                'grid h-11 w-7 place-items-center rounded-xl',
                'before:size-2.5 before:rounded-full before:border before:border-edge',
                'aria-[current=true]:before:border-brand aria-[current=true]:before:bg-brand',
              )}
            />
          ))}
          <IconButton
            icon={ChevronLeft}
            label={text.carousel.previous}
            className="ml-auto"
            onClick={() => turn(-1)}
          />
          <IconButton icon={ChevronRight} label={text.carousel.next} onClick={() => turn(1)} />
        </div>
      )}
      <figure aria-live="polite" className="flex min-h-40 grow flex-col gap-3">
        <Stars rating={review.rating} />
        <blockquote className="grow text-lg whitespace-pre-line sm:text-xl">{review.content}</blockquote>
        <figcaption className="text-[15px] text-quiet">
          <bdi className="font-semibold text-ink">{review.authorName ?? text.anonymous}</bdi>
          {' · '}
          {format.month(monthOf(dayAt(new Date(review.createdAt), 'Europe/Paris')))}
        </figcaption>
      </figure>
    </section>
  );
}
