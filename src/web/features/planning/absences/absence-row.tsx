import type { ReviewedAbsence } from '#contract/features/planning/absences/endpoints.ts';
import { dayOutcomes } from '#contract/features/planning/absences/rules.ts';
import { capitalise } from '#contract/format.ts';
import { DocumentLink } from '#web/features/people/shared/document-link.tsx';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from './messages/index.ts';
import { usePeriodText } from './period.tsx';

const tones = { billed: 'neutral', waiting: 'warn', attended: 'info', deducted: 'good' } as const;

function Outcomes({ days }: Pick<ReviewedAbsence, 'days'>) {
  const text = useText().review;
  const format = useFormat();
  if (days.length === 0) return <p className="text-[15px] text-quiet">{text.nothingPlanned}</p>;
  return (
    <ul className="flex flex-col gap-1.5">
      {dayOutcomes.map((outcome) => {
        const dates = days.filter((day) => day.outcome === outcome).map(({ date }) => date);
        const named = dates.map((date) => `${format.shortWeekday(date)}\u00a0${Number(date.slice(8))}`);
        return (
          dates.length > 0 && (
            <li key={outcome} className="flex flex-wrap items-baseline gap-x-2 gap-y-1 text-[15px]">
              <Badge tone={tones[outcome]}>{text.outcomes[outcome](dates.length)}</Badge>
              <span className="text-quiet">{named.join(', ')}</span>
            </li>
          )
        );
      })}
    </ul>
  );
}

export function AbsenceRow({ absence, onOpen }: { absence: ReviewedAbsence; onOpen: () => void }) {
  const { review: text, reasons, by, quoted, certificate } = useText();
  const ui = useUiText();
  const periodText = usePeriodText();
  const { child, qualified, note, authorName } = absence;
  const facts = [reasons[absence.reason], absence.excused && text.excusedBadge].filter(Boolean);
  return (
    <li className="grid items-start gap-x-6 gap-y-3 py-4 first:pt-0 last:pb-0 md:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_7rem]">
      <div className="flex min-w-0 gap-3">
        <Avatar id={child.id} name={child.name} />
        <div className="min-w-0 text-[15px]">
          <h3 className="text-base font-bold">
            <PersonLink kind="child" {...child} />
          </h3>
          <p>{capitalise(periodText(absence.firstDay, absence.lastDay))}</p>
          <p className="font-semibold">{facts.join(' · ')}</p>
          {note && <p className="mt-1 whitespace-pre-line">{quoted(note)}</p>}
          {absence.certificateId && <DocumentLink id={absence.certificateId}>{certificate.see}</DocumentLink>}
          {authorName && <p className="text-sm text-quiet">{by(authorName)}</p>}
        </div>
      </div>
      <Outcomes days={absence.days} />
      <Button
        variant={qualified ? 'secondary' : 'primary'}
        aria-label={(qualified ? text.editOne : text.qualifyOne)(child.name)}
        onClick={onOpen}
      >
        {qualified ? ui.edit : text.qualify}
      </Button>
    </li>
  );
}
