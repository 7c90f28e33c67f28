import { classes } from '#web/ui/classes.ts';
import { Face } from '../layout/face.tsx';
import { NextSteps } from '../layout/invitation.tsx';
import { column } from '../layout/parts.tsx';
import { PhoneShot, WindowShot } from '../layout/screenshot.tsx';
import { useSite } from '../view.ts';

function Badge({ look, className }: { look: 'buns' | 'curl' | 'tuft' | 'fringe'; className: string }) {
  return <Face look={look} className={classes('absolute rounded-[32%] p-3 max-xl:hidden', className)} />;
}

export function Hero() {
  const { text, installation } = useSite();
  const { hero } = text.landing;
  return (
    <section className={classes(column, 'relative pt-8 sm:pt-14')}>
      <Badge look="buns" className="top-20 left-4 size-24 -rotate-8 bg-butter" />
      <Badge look="curl" className="top-80 left-24 size-18 rotate-6 bg-mint" />
      <Badge look="tuft" className="top-28 right-6 size-20 rotate-8 bg-lilac" />
      <Badge look="fringe" className="top-76 right-20 size-24 -rotate-6 bg-rose" />
      <div className="flex flex-col items-center gap-6 text-center">
        <p className="rounded-2xl border bg-surface px-4 py-1.5 text-sm font-semibold text-balance text-quiet">
          {hero.audience}
        </p>
        <h1 className="text-[2.5rem] leading-[1.05] font-extrabold tracking-tight sm:text-6xl lg:text-7xl">
          <span className="block">{hero.title}</span>{' '}
          <span className="block text-balance text-brand">
            {hero.more}{' '}
            <span className="relative inline-block">
              {hero.stressed}
              <svg
                aria-hidden
                viewBox="0 0 200 12"
                preserveAspectRatio="none"
                className="absolute inset-x-0 -bottom-2 h-3 w-full"
              >
                <path
                  d="M3 8q24-8 48-2t49 0 49 0 48-1"
                  fill="none"
                  stroke="#ef8466"
                  strokeWidth="4"
                  strokeLinecap="round"
                />
              </svg>
            </span>
          </span>
        </h1>
        <p className="mt-1 max-w-2xl text-lg text-pretty text-quiet sm:text-xl">{hero.lead}</p>
        <NextSteps />
        {installation.hasPlans && <p className="-mt-2 text-sm text-quiet">{hero.terms}</p>}
      </div>
      <figure className="mt-10 sm:mt-14">
        <div className="relative isolate pr-[9%] pb-[6%]">
          <div className="absolute -inset-x-5 top-[22%] -bottom-[5%] -z-10 bg-linear-to-br from-sky via-mint to-butter sm:-inset-x-8 xl:-inset-x-12 xl:rounded-[3rem]" />
          <WindowShot name="dashboard" />
          <PhoneShot name="today" className="absolute right-0 bottom-0 w-[23%]" />
        </div>
        <figcaption className="mt-[5%] text-center text-sm text-quiet">{text.screenshots.caption}</figcaption>
      </figure>
    </section>
  );
}
