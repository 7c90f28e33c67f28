import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { useText } from '../messages/index.ts';
import { CallButton } from './call-button.tsx';

export const vaccineTones = {
  unchecked: 'neutral',
  up_to_date: 'good',
  provisional: 'warn',
  exempt: 'info',
} as const;

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="py-3 first:pt-0 last:pb-0">
      <dt className="text-sm font-semibold text-quiet">{label}</dt>
      <dd className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1.5">{children}</dd>
    </div>
  );
}

function Late({ children }: { children: string }) {
  return (
    <Badge tone="bad" icon={TriangleAlert}>
      {children}
    </Badge>
  );
}

/** `isBrief` is for a page that shows the authorisations elsewhere. */
export function Health({ sheet, isBrief }: { sheet: SafetySheet; isBrief?: boolean }) {
  const { health: text, allergies, noAllergy, diet, answers } = useText();
  const { longDate } = useFormat();
  const { today } = useMe();
  const {
    doctorName,
    doctorPhone,
    carePlan,
    carePlanUntil,
    vaccineStatus,
    vaccineCheckedOn,
    vaccineDeadline,
  } = sheet;
  const isOverdue = vaccineDeadline !== null && vaccineDeadline < today;
  const vaccineDates = [
    vaccineCheckedOn && text.checked(longDate(vaccineCheckedOn)),
    vaccineDeadline && !isOverdue && text.due(longDate(vaccineDeadline)),
  ].filter(Boolean);
  return (
    <dl className="divide-y">
      <Fact label={text.doctor}>
        <div className="min-w-0 flex-1">
          {doctorName ?? (doctorPhone ? undefined : text.noDoctor)}
          {doctorPhone && <p className="text-[15px] text-quiet tabular-nums">{doctorPhone}</p>}
        </div>
        {doctorPhone && <CallButton name={doctorName ?? doctorPhone} phone={doctorPhone} />}
      </Fact>
      {!sheet.allergies && <Fact label={allergies}>{noAllergy}</Fact>}
      {sheet.diet && <Fact label={diet}>{sheet.diet}</Fact>}
      {!carePlan && <Fact label={text.carePlan}>{text.noCarePlan}</Fact>}
      {carePlan && carePlanUntil && (
        <Fact label={text.carePlan}>
          {carePlanUntil < today ? (
            <Late>{text.toRenew(longDate(carePlanUntil))}</Late>
          ) : (
            text.validUntil(longDate(carePlanUntil))
          )}
        </Fact>
      )}
      <Fact label={text.vaccines}>
        <Badge tone={isOverdue ? 'neutral' : vaccineTones[vaccineStatus]}>
          {text.statuses[vaccineStatus]}
        </Badge>
        {isOverdue && <Late>{text.overdue(longDate(vaccineDeadline))}</Late>}
        <p className="w-full text-[15px] text-quiet empty:hidden">{vaccineDates.join(' · ')}</p>
      </Fact>
      {!isBrief &&
        sheet.authorisations.map(({ name, granted }) => (
          <Fact key={name} label={name}>
            {granted === true && <Badge tone="good">{answers.granted}</Badge>}
            {granted === false && <Badge tone="bad">{answers.refused}</Badge>}
            {granted === null && <Badge tone="warn">{answers.awaited}</Badge>}
          </Fact>
        ))}
    </dl>
  );
}
