import { useQuery } from '@tanstack/react-query';
import { Siren } from 'lucide-react';
import type { Ratio } from '#contract/features/care/staffing/endpoints.ts';
import { dependsOnWalking } from '#contract/features/care/staffing/rules.ts';
import { SectionFilter } from '#web/features/people/shared/sections/section-filter.tsx';
import { useSections, useSectionChoice } from '#web/features/people/shared/sections/use-sections.ts';
import { useAddressMonth } from '#web/lib/address-bar.ts';
import { messageOf } from '#web/lib/api.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { MonthStepper } from '#web/ui/month-stepper.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, staffingQuery } from './api.ts';
import { useText } from './messages/index.ts';
import { OwnShiftButton, WithChildrenSwitch } from './own-shift.tsx';
import { RatioTiles, SectionRatios, useRuleText, Verdict } from './ratio.tsx';
import { StaffOnly } from './staff-only.tsx';
import { TeamSections } from './team-sections.tsx';

function OwnShift({ own }: Pick<Ratio, 'own'>) {
  const text = useText().own;
  return (
    <Section
      title={text.title}
      hint={own ? text.since(own.since) : text.away}
      actions={<OwnShiftButton isHere={own !== null} />}
    >
      {own && <WithChildrenSwitch value={own.withChildren} hint={text.withChildrenHint} />}
    </Section>
  );
}

function MonthlySheet() {
  const text = useText().sheet;
  const { today } = useMe();
  const [month, setMonth] = useAddressMonth();
  const choice = useSectionChoice(useSections());
  const download = () => api.download('GET /api/staffing/sheet', { month, sectionId: choice.section?.id });
  return (
    <Section title={text.title} hint={text.hint}>
      <SectionFilter {...choice} />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <MonthStepper month={month} today={today} onChange={setMonth} />
        <DownloadButton className="max-sm:grow" download={download}>
          {text.download}
        </DownloadButton>
      </div>
    </Section>
  );
}

function Staffing() {
  const text = useText();
  const ruleText = useRuleText();
  const { managesCare } = useMe();
  const query = useQuery(staffingQuery);
  const roll = (
    <ButtonLink to="/aujourdhui/evacuation" icon={Siren}>
      {text.roll.title}
    </ButtonLink>
  );
  return (
    <Page title={text.team.title} backTo="/aujourdhui" actions={roll}>
      <Loaded query={query} skeleton={<Skeleton count={3} />}>
        {(ratio) => (
          <>
            <div className="flex flex-col gap-3">
              <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
                {!query.isError && <Verdict ratio={ratio} />}
                <p className="text-sm text-quiet">{ruleText(ratio)}</p>
              </div>
              {query.isError ? (
                <Notice tone="warn">{messageOf(query.error)}</Notice>
              ) : (
                <>
                  <RatioTiles ratio={ratio} />
                  <SectionRatios sections={ratio.sections} />
                </>
              )}
            </div>
            <div className="grid gap-6 xl:auto-cols-fr xl:grid-flow-col">
              <OwnShift own={ratio.own} />
              {managesCare && <MonthlySheet />}
            </div>
            <TeamSections showsWalkers={dependsOnWalking(ratio)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

export default function StaffingPage() {
  return (
    <StaffOnly title={useText().team.title}>
      <Staffing />
    </StaffOnly>
  );
}
