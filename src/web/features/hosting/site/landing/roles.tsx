import type { ReactNode } from 'react';
import { classes } from '#web/ui/classes.ts';
import { column, eyebrow, headline, Ticks } from '../layout/parts.tsx';
import { PhoneShot, WindowShot } from '../layout/screenshot.tsx';
import { useSite } from '../view.ts';

function Role({
  name,
  className,
  children,
}: {
  name: 'director' | 'nanny' | 'parent';
  className: string;
  children: ReactNode;
}) {
  const { label, title, lead, points } = useSite().text.landing.roles[name];
  return (
    <section className="grid items-center gap-8 lg:grid-cols-2 lg:gap-16">
      <div>
        <p className={eyebrow}>{label}</p>
        <h2 className={classes(headline, 'mt-3')}>{title}</h2>
        <p className="mt-4 text-lg text-quiet">{lead}</p>
        <Ticks items={points} className="mt-6" />
      </div>
      <div className={classes('relative aspect-9/8 overflow-hidden rounded-4xl', className)}>{children}</div>
    </section>
  );
}

export function Roles() {
  return (
    <div className={classes(column, 'flex flex-col gap-18 py-16 sm:gap-28 sm:py-24')}>
      <Role name="director" className="bg-butter">
        <WindowShot name="payments" className="absolute top-[10%] left-[8%] w-[138%]" />
      </Role>
      <Role name="nanny" className="bg-peach lg:-order-1">
        <PhoneShot name="today" className="absolute top-[9%] left-[22%] w-[56%]" />
      </Role>
      <Role name="parent" className="bg-lilac">
        <PhoneShot name="feed" className="absolute top-[20%] right-[6%] w-[45%] rotate-5" />
        <PhoneShot name="day" className="absolute top-[9%] left-[7%] w-[48%] -rotate-3" />
      </Role>
    </div>
  );
}
