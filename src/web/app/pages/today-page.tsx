import { Baby, CloudCheck, History, Pill, ShieldPlus } from 'lucide-react';
import { useState } from 'react';
import { Navigate } from 'react-router';
import { addDays, isDay } from '#contract/days.ts';
import { safetyPath } from '#contract/features/care/safety/rules.ts';
import { capitalise } from '#contract/format.ts';
import { DayScreen } from '#web/features/care/attendance/day-screen.tsx';
import { EarlierDay } from '#web/features/care/attendance/earlier-day.tsx';
import { useText } from '#web/features/care/attendance/messages/index.ts';
import { OutboxNotices } from '#web/features/care/attendance/outbox-notices.tsx';
import type { Child } from '#web/features/care/attendance/roster.ts';
import { useBoard } from '#web/features/care/attendance/use-board.ts';
import { useOfflineCopy } from '#web/features/care/shared/use-offline-copy.ts';
import { TreatmentButtons } from '#web/features/care/safety/medication/treatment-buttons.tsx';
import { SafetySheetView } from '#web/features/care/safety/safety-sheet-view.tsx';
import { StaffingStrip } from '#web/features/care/staffing/staffing-strip.tsx';
import { pathOfPerson } from '#web/features/people/shared/person-link.tsx';
import { SectionFilter } from '#web/features/people/shared/sections/section-filter.tsx';
import { useSectionChoice } from '#web/features/people/shared/sections/use-sections.ts';
import { DeclareButton } from '#web/features/planning/absences/declare-button.tsx';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useOutbox } from '#web/lib/outbox.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { useText as useAppText } from '../messages/index.ts';

const loadEvacuationRoll = () => import('./evacuation-page.tsx');

function ChildLinks({ child, isOffline }: { child: Child; isOffline: boolean }) {
  const { profile } = useAppText();
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const fullSheet = isOffline ? (
    <p className="text-sm text-quiet">{text.medicationOffline}</p>
  ) : (
    <ButtonLink to={safetyPath(child.id)} icon={Pill}>
      {text.medication}
    </ButtonLink>
  );
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <Button icon={ShieldPlus} onClick={() => setOpen(true)}>
        {text.safetySheet}
      </Button>
      {!isOffline && (
        <ButtonLink icon={Baby} to={pathOfPerson('child', child.id)}>
          {profile.open}
        </ButtonLink>
      )}
      <DeclareButton child={child} />
      {isOpen && (
        <Dialog
          title={text.safetySheet}
          subtitle={child.name}
          footer={fullSheet}
          onClose={() => setOpen(false)}
        >
          <SafetySheetView sheet={child.sheet} />
        </Dialog>
      )}
    </div>
  );
}

function Today() {
  const text = useText();
  const ui = useUiText();
  const format = useFormat();
  const language = useLanguage();
  const { query, date, children } = useBoard();
  const worksOffline = useOfflineCopy(loadEvacuationRoll, query.isSuccess && query.isFetchedAfterMount);
  const { isStalled } = useOutbox();
  const choice = useSectionChoice(query.data?.sections ?? []);
  // A child who has no section is on every section's screen, or nobody would expect them.
  const shown = children.filter(
    ({ sectionId }) => !choice.section || !sectionId || sectionId === choice.section.id,
  );
  // The other pages are not kept on the device, so nothing leads to them.
  const isOffline = query.isRefetchError || isStalled;
  const closed = query.data?.closedDays.find((day) => day.date === date);
  return (
    <Page title={text.title} subtitle={capitalise(format.day(date))}>
      <div className="-mt-2 flex flex-col gap-3">
        <OutboxNotices isOffline={query.isRefetchError} roster={children} />
        {closed && <Notice>{ui.closedFor(closed.name[language])}</Notice>}
        <SectionFilter {...choice} />
        <StaffingStrip isOffline={isOffline} sectionId={choice.section?.id} />
        <Loaded query={query} skeleton={<Skeleton className="h-18" count={6} />}>
          {() => (
            <DayScreen
              date={date}
              roster={shown}
              renderOnCard={({ sheet }) => <TreatmentButtons sheet={sheet} />}
              renderMore={(child) => <ChildLinks child={child} isOffline={isOffline} />}
            />
          )}
        </Loaded>
        <div className="flex flex-wrap items-center justify-between gap-x-4">
          <div hidden={isOffline} className="-ml-4 flex">
            <ButtonLink to={`?date=${addDays(date, -1)}`} variant="quiet" icon={History}>
              {text.earlier.title}
            </ButtonLink>
          </div>
          {worksOffline && (
            <p className="flex items-center gap-2 text-sm text-quiet">
              <CloudCheck aria-hidden className="size-4" />
              {text.worksOffline}
            </p>
          )}
        </div>
      </div>
    </Page>
  );
}

/** The installed app starts here for everyone, so parents are sent on to their home. */
export default function TodayPage() {
  const me = useMe();
  const [date, setDate] = useAddressValue('date');
  if (!isStaff(me)) return <Navigate to="/dashboard" replace />;
  return isDay(date) && date < me.today ? <EarlierDay date={date} onChange={setDate} /> : <Today />;
}
