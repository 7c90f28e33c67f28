import { useQuery } from '@tanstack/react-query';
import { MessageSquareQuote } from 'lucide-react';
import { carouselSize } from '#contract/features/hosting/reviews/rules.ts';
import { locales } from '#contract/language.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { Carousel } from './carousel.tsx';
import { useText } from './messages/index.ts';
import { ReviewForm } from './review-form.tsx';
import { Stars } from './stars.tsx';

function Summary() {
  const text = useText();
  const format = useFormat();
  const language = useLanguage();
  const query = useQuery(api.query('GET /api/reviews/summary'));
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-24" />}>
      {({ count, average, satisfiedPercent }) =>
        average !== null &&
        satisfiedPercent !== null && (
          <div className="flex min-h-24 flex-wrap items-center justify-between gap-x-8 gap-y-3 rounded-2xl bg-sky p-4 sm:px-6">
            <div className="flex items-center gap-4">
              <p aria-hidden className="text-5xl font-bold text-brand tabular-nums">
                {average.toLocaleString(locales[language], { minimumFractionDigits: 1 })}
              </p>
              <p className="flex flex-col gap-1 text-[15px]">
                <Stars rating={average} />
                {text.summary.count(count)}
              </p>
            </div>
            <div>
              <p className="text-lg font-bold">{text.summary.satisfied(format.percent(satisfiedPercent))}</p>
              <p className="text-sm text-quiet">{text.summary.method}</p>
            </div>
          </div>
        )
      }
    </Loaded>
  );
}

/** For the landing page, under its own heading: it needs no router and no sign-in. */
export default function PublicReviews() {
  const text = useText();
  const query = useQuery(api.query('GET /api/reviews', { limit: carouselSize }));
  return (
    <div className="grid gap-6 text-left lg:grid-cols-[3fr_2fr]">
      <div className="grid min-w-0 grid-cols-1 *:justify-center">
        <Loaded query={query} skeleton={<Skeleton className="h-full min-h-64" />}>
          {(reviews) =>
            reviews.length === 0 ? (
              <EmptyState
                icon={MessageSquareQuote}
                title={text.carousel.empty}
                text={text.carousel.emptyText}
              />
            ) : (
              <div className="flex flex-col gap-4">
                <Summary />
                {/* A review that was just published brings the carousel back to its start. */}
                <Carousel key={reviews[0]?.id} reviews={reviews} />
              </div>
            )
          }
        </Loaded>
      </div>
      <ReviewForm />
    </div>
  );
}
