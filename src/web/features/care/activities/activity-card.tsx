import type { Activity } from '#contract/features/care/activities/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { classes } from '#web/ui/classes.ts';
import { lookOf } from './look.ts';
import { nannyNamesOf, timesOf } from './week.ts';

export function ActivityCard({ activity, onOpen }: { activity: Activity; onOpen: () => void }) {
  const format = useFormat();
  const { emoji, color } = lookOf(activity.name);
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={onOpen}
      className={classes('flex w-full items-start gap-3 rounded-xl p-3 text-left', color)}
    >
      <span
        aria-hidden
        className="grid size-10 shrink-0 place-items-center rounded-full bg-surface/70 text-xl"
      >
        {emoji}
      </span>
      <span className="flex min-w-0 flex-col text-sm">
        <span className="text-base leading-snug font-semibold">{activity.name}</span>
        <span>
          <span className="font-medium tabular-nums">{timesOf(activity)}</span>
          <span className="text-quiet"> · {format.list(nannyNamesOf(activity))}</span>
        </span>
        {activity.comment && (
          <span className="mt-1 line-clamp-3 whitespace-pre-line">{activity.comment}</span>
        )}
      </span>
    </button>
  );
}
