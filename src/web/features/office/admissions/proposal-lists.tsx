import { useAddressValue } from '#web/lib/address-bar.ts';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { useFormat } from '#web/lib/language.ts';
import { useAction } from '#web/ui/use-action.ts';
import { groupsOf } from '#contract/lists.ts';
import { dayOfWeekday } from '#contract/hours.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { admissionsPath } from '#contract/features/office/admissions/rules.ts';
import { Section } from '#web/ui/page.tsx';
import { type ReactNode, useState } from 'react';
import { OfferDialog } from './offer-dialog.tsx';
import { Link } from 'react-router';
import { FoldedList } from '#web/ui/folded-list.tsx';
import { type Day, daysBetween, monthOf } from '#contract/days.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Ban, type LucideIcon, Pin, Send } from 'lucide-react';
import { Badge } from '#web/ui/badge.tsx';
import type { Application, Obstacle, Proposal } from '#contract/features/office/admissions/endpoints.ts';
import { useText } from './messages/index.ts';
import { useRequestWords } from './request/wording.ts';

function ProposalRow({ application, children }: { application: Application; children: ReactNode }) {
  const text = useText();
  const { id, childName, level, pin } = application;
  const pinning = useAction((next: Application['pin']) =>
    api.call('PUT /api/applications/{id}/pin', { id, pin: next }),
  );
  const toggle = (kind: 'pinned' | 'excluded', icon: LucideIcon, verb: string) => (
    <IconButton
      icon={icon}
      label={`${verb} ${childName}`}
      aria-pressed={pin === kind}
      variant={pin === kind ? 'primary' : undefined}
      onClick={() => pinning.run(pin === kind ? null : kind)}
    />
  );
  return (
    <li className="flex items-start gap-1 py-2.5">
      <div className="min-w-0 grow text-sm">
        <p className="text-base">
          <Link className="name-link font-semibold" to={`${admissionsPath}?open=${id}`}>
            {childName}
          </Link>{' '}
          <Badge>
            {text.columns.level} {level}
          </Badge>
        </p>
        {children}
      </div>
      {toggle('pinned', Pin, text.actions.pin)}
      {toggle('excluded', Ban, text.actions.exclude)}
    </li>
  );
}

function useReason(end: Day) {
  const { proposal: text, obstacles } = useText();
  const format = useFormat();
  const nameOf = (weekday: number) => format.weekday(dayOfWeekday(weekday));
  const isNearTheEnd = (day: Day) => daysBetween(day, end) < 14;
  return ({ cause, full, fitsFrom, fittingWeekdays }: Obstacle): [why: string, instead: string] => {
    if (cause !== 'full') return [obstacles[cause], fitsFrom ? text.fitsFrom(format.longDate(fitsFrom)) : ''];
    const why = groupsOf(full, ({ until }) => (isNearTheEnd(until) ? '' : monthOf(until))).map((alike) => {
      const days = format.list(
        alike.map(({ weekday, part }) =>
          part === 'day' ? nameOf(weekday) : `${nameOf(weekday)} ${text.parts[part]}`,
        ),
      );
      const last = alike.reduce((latest, { until }) => (until > latest ? until : latest), alike[0].until);
      return isNearTheEnd(last) ? text.fullThroughout(days) : text.fullUntil(days, format.longDate(last));
    });
    const instead = [
      fitsFrom && text.fitsFrom(format.longDate(fitsFrom)),
      fittingWeekdays.length > 0 && text.fitsOn(format.list(fittingWeekdays.map(nameOf))),
    ];
    return [why.join(' '), instead.filter(Boolean).join(' ')];
  };
}

export function ProposalLists({
  proposal,
  all,
  until,
  isStale,
}: {
  proposal: Proposal;
  all: Application[];
  until: Day;
  isStale: boolean;
}) {
  const text = useText();
  const format = useFormat();
  const words = useRequestWords();
  const reasonOf = useReason(until);
  const sections = useSections();
  const [renewals] = useAddressValue('renewals');
  // The chosen requests as they were when the button was pressed.
  const [offered, setOffered] = useState<typeof chosen>();
  const joined = <Item extends { id: string }>(items: Item[]) =>
    items
      .flatMap((item) =>
        all.filter(({ id }) => id === item.id).map((application) => ({ ...item, application })),
      )
      .toSorted((a, b) => b.application.level - a.application.level);
  const chosen = joined(proposal.chosen);
  const leftOut = joined(proposal.leftOut);
  const namesOf = ({ application }: { application: Application }) => [application.childName];
  const offer = chosen.length > 0 && (
    <Button variant="primary" icon={Send} disabled={isStale} onClick={() => setOffered(chosen)}>
      {text.offer.title(chosen.length)}
    </Button>
  );

  return (
    <div className="grid items-start gap-6 xl:grid-cols-2">
      <Section title={text.proposal.chosen} actions={offer}>
        {chosen.length === 0 && <p className="text-quiet">{text.proposal.nobody}</p>}
        <ul className="-my-2.5 divide-y empty:hidden">
          {chosen.map((it) => (
            <ProposalRow key={it.id} application={it.application}>
              <p>{capitalise(words.hours(it))}</p>
              <p className="text-quiet">
                {[
                  `${format.date(it.from)} – ${format.date(it.until)}`,
                  it.sectionIds.map((id) => sections.find((section) => section.id === id)?.name).join(' → '),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </ProposalRow>
          ))}
        </ul>
      </Section>
      {leftOut.length > 0 && (
        <Section title={text.proposal.leftOut}>
          <FoldedList name="left" items={leftOut} namesOf={namesOf}>
            {(it) => {
              const [why, instead] = reasonOf(it);
              return (
                <ProposalRow key={it.id} application={it.application}>
                  <p className="text-quiet">{capitalise(words.hours(it.application))}</p>
                  <p>
                    {why} <span className="font-medium text-good">{instead}</span>
                  </p>
                </ProposalRow>
              );
            }}
          </FoldedList>
        </Section>
      )}
      {offered && (
        <OfferDialog
          offers={offered.map(({ id, from, until: last, weeks, sectionIds }) => ({
            id,
            from,
            until: last,
            weeks,
            sectionIds,
          }))}
          names={offered.flatMap(namesOf)}
          assumesRenewals={renewals !== 'no'}
          onClose={() => setOffered(undefined)}
        />
      )}
    </div>
  );
}
