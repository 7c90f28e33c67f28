import { useTime } from '#web/lib/use-time.ts';
import { Badge } from '#web/ui/badge.tsx';
import { classes } from '#web/ui/classes.ts';
import { pastels } from '#web/ui/pastels.ts';
import { type Moment } from './use-moments.ts';

function Item({ moment }: { moment: Moment }) {
  const time = useTime();
  const { at, icon: Icon, pastel, title, detail, warning, note } = moment;
  return (
    <li className="group flex animate-rise gap-3">
      <time dateTime={at} className="w-10 shrink-0 pt-2.5 text-sm font-semibold text-quiet tabular-nums">
        {time(at)}
      </time>
      <div aria-hidden className="flex flex-col items-center">
        <span className={classes('grid size-10 place-items-center rounded-full', pastels[pastel])}>
          <Icon className="size-5" strokeWidth={1.75} />
        </span>
        <span className="min-h-3 w-0.5 grow bg-line group-last:hidden" />
      </div>
      <div className="min-w-0 grow pb-3 group-last:pb-0">
        <div className="flex min-h-10 flex-col justify-center">
          <p className="flex flex-wrap items-center gap-x-2 leading-snug font-bold">
            <span className="min-w-0">{title}</span>
            {warning && <Badge tone="bad">{warning}</Badge>}
          </p>
          {detail && <p className="text-[15px] leading-snug text-quiet">{detail}</p>}
        </div>
        {note && (
          <figure className="mt-1 w-fit max-w-full rounded-2xl rounded-tl-md bg-sunken px-3.5 py-2.5 text-[15px]">
            <blockquote className="whitespace-pre-line">{note.text}</blockquote>
            <figcaption className="mt-0.5 text-sm text-quiet">{note.author}</figcaption>
          </figure>
        )}
      </div>
    </li>
  );
}

export function Moments({ moments }: { moments: Moment[] }) {
  return (
    <ol aria-live="polite" className="flex flex-col">
      {moments.map((moment) => (
        <Item key={moment.key} moment={moment} />
      ))}
    </ol>
  );
}
