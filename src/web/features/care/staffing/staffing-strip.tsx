import { now } from '#web/lib/clock.ts';
import { dayAt } from '#contract/days.ts';
import { useQuery } from '@tanstack/react-query';
import { CalendarOff, Siren, UsersRound } from 'lucide-react';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { staffingQuery } from './api.ts';
import { useText } from './messages/index.ts';
import { OwnShiftButton, WithChildrenSwitch } from './own-shift.tsx';
import { isInBreach, SectionRatios, Verdict } from './ratio.tsx';
import { useRoll } from './use-roll.ts';

/** Without a network only the roll stays: a ratio that is out of date would reassure wrongly. */
export function StaffingStrip({ isOffline, sectionId }: { isOffline: boolean; sectionId?: string }) {
  const text = useText();
  const me = useMe();
  const query = useQuery(staffingQuery);
  // Read now, so that it is on the device when it is needed.
  const kept = useRoll().data;
  const isOnRoll =
    kept !== undefined &&
    dayAt(new Date(kept.at), me.center.timeZone) === dayAt(now(), me.center.timeZone) &&
    kept.adults.some(({ id }) => id === (me.nannyId ?? me.id));
  const isUnknown = isOffline || query.isError;
  const ratio = isUnknown ? undefined : query.data;
  const roll = { to: '/aujourdhui/evacuation', icon: Siren, label: text.links.evacuation };
  const links = [
    { to: '/aujourdhui/equipe', icon: UsersRound, label: text.links.team },
    roll,
    ...(me.managesCare ? [{ to: '/absences', icon: CalendarOff, label: text.links.absences }] : []),
  ];

  return (
    <section
      aria-label={text.ratio.title}
      className={classes(
        'card flex flex-wrap items-center gap-x-6 px-3 py-1 print:hidden',
        ratio && isInBreach(ratio) && 'border-bad',
      )}
    >
      {!isUnknown && (
        <div className="flex min-h-16 grow basis-72 items-center justify-between gap-3 py-1.5">
          {ratio ? (
            <>
              <div className="flex min-w-0 flex-wrap items-center gap-x-3 gap-y-1">
                <p className="font-bold tabular-nums">
                  {text.ratio.summary(ratio.adults, ratio.children.count)}
                </p>
                <Verdict ratio={ratio} />
                <SectionRatios sections={ratio.sections.filter(({ id }) => id === sectionId)} />
              </div>
              <OwnShiftButton isHere={ratio.own !== null} />
            </>
          ) : (
            <span aria-hidden className="h-6 w-48 animate-pulse rounded-lg bg-sunken" />
          )}
        </div>
      )}
      {isUnknown && <OwnShiftButton isHere={isOnRoll} isOffline />}
      {ratio?.own && (me.nannyId === null || !ratio.own.withChildren) && (
        <div className="max-sm:w-full">
          <WithChildrenSwitch value={ratio.own.withChildren} />
        </div>
      )}
      <div className="-mx-2 flex flex-wrap max-sm:grow max-sm:*:grow max-sm:*:gap-1.5 max-sm:*:px-1.5">
        {(isOffline ? [roll] : links).map(({ label, ...link }) => (
          <ButtonLink key={link.to} variant="quiet" {...link}>
            {label}
          </ButtonLink>
        ))}
      </div>
    </section>
  );
}
