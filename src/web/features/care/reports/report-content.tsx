import { Bandage, CheckCheck, Clock, HeartPulse, Smile } from 'lucide-react';
import type { Report } from '#contract/features/care/reports/endpoints.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { useWords } from './api.ts';
import { useText } from './messages/index.ts';

const icons = { incident: Bandage, comportement: Smile, soin: HeartPulse };
const priorityTones = { haute: 'bad', moyenne: 'warn', basse: 'info' } as const;

function BehaviourFacts({ duration, childrenInvolved }: Report) {
  const words = useWords();
  const facts = [
    { label: words.duration, value: duration },
    { label: words.childrenInvolved, value: childrenInvolved },
  ].filter(({ value }) => value !== null);
  if (facts.length === 0) return null;
  return (
    <dl className="flex flex-wrap gap-x-5 gap-y-1 text-sm">
      {facts.map(({ label, value }) => (
        <div key={label} className="flex min-w-0 gap-1.5">
          <dt className="shrink-0 text-quiet">{label}</dt>
          <dd className="min-w-0 font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The guardians who have read a report, which only staff are sent. */
export function Readers({ readBy }: Report) {
  const text = useText().report;
  const format = useFormat();
  const me = useMe();
  if (!readBy) return null;
  const isRead = readBy.length > 0;
  const Icon = isRead ? CheckCheck : Clock;
  return (
    <div className={classes('flex min-w-0 gap-2 text-sm', isRead ? 'text-good' : 'text-quiet')}>
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0">
        {!isRead && <p>{text.notRead}</p>}
        {readBy.map(({ id, name, readAt }) => (
          <p key={id}>{text.readBy(name, format.instant(readAt, me.center.timeZone))}</p>
        ))}
      </div>
    </div>
  );
}

function isLong({ summary, details }: Report): boolean {
  const whole = `${summary}\n${details ?? ''}`;
  return whole.length > 400 || whole.split('\n').length > 8;
}

/** All that a report says, on its card and in its dialog. With `onReadMore`, a long text is cut short. */
export function ReportContent({ report, onReadMore }: { report: Report; onReadMore?: () => void }) {
  const isCut = onReadMore !== undefined && isLong(report);
  const text = useText().report;
  const words = useWords();
  const format = useFormat();
  const me = useMe();
  const { child, nanny, type, priority, date, time, summary, details, changedAt } = report;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-1.5 gap-y-2">
        <Badge icon={icons[type]}>{words.types[type].toUpperCase()}</Badge>
        <Badge tone={priorityTones[priority]}>{words.priorities[priority]}</Badge>
      </div>
      <div className="flex items-center gap-3">
        <Avatar id={child.id} name={child.name} />
        <div className="min-w-0">
          <h3 className="leading-tight font-bold">
            <PersonLink kind="child" id={child.id} name={child.name} />
          </h3>
          <p className="text-sm text-quiet">{words.ageAndGroup(child)}</p>
        </div>
      </div>
      <div className="flex flex-col gap-1 whitespace-pre-line">
        <p className={classes('text-[17px] leading-snug font-semibold', isCut && 'line-clamp-3')}>
          {summary}
        </p>
        {details && <p className={classes('text-[15px]', isCut && 'line-clamp-4')}>{details}</p>}
        {isCut && (
          <Button variant="quiet" className="-mb-2 -ml-4 self-start" onClick={onReadMore}>
            {text.readMore}
          </Button>
        )}
      </div>
      <BehaviourFacts {...report} />
      <div className="mt-auto text-sm text-quiet">
        <p>
          <time dateTime={`${date}T${time}`} className="font-medium text-ink">
            {words.moment(format.longDate(date), time)}
          </time>
        </p>
        <p>{text.writtenBy(words.author(nanny))}</p>
        {changedAt && <p>{text.changed(format.instant(changedAt, me.center.timeZone))}</p>}
      </div>
    </>
  );
}
