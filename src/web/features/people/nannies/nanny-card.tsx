import { Cake, CalendarDays, Sparkles, Shapes } from 'lucide-react';
import { useState } from 'react';
import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import type { Availability } from '#contract/features/people/nannies/rules.ts';
import { ContactFacts } from '#web/features/people/shared/contact-facts.tsx';
import { InvitationButton, SignInBadge } from '#web/features/people/shared/invitation.tsx';
import type { MemberActions } from '#web/features/people/shared/member-actions.tsx';
import { useMemberActions } from '#web/features/people/shared/member-actions.tsx';
import { useDirectoryText } from '#web/features/people/shared/messages/index.ts';
import { pathOfPerson } from '#web/features/people/shared/person-link.tsx';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge, type Tone } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { Fact, PersonCard, type Removal } from '#web/ui/person-card.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api, giveAccount } from './api.ts';
import { CotisationBadge, CotisationDialog } from './cotisation.tsx';
import { useText } from './messages/index.ts';
import { NannyDialog } from './nanny-dialog.tsx';

const tones: Record<Availability, Tone> = { Disponible: 'good', En_congé: 'warn', Maladie: 'bad' };

function useRemoval(nanny: Nanny, team: Nanny[]): Removal {
  const text = useText().removal;
  const { archive } = useDirectoryText();
  const [chosenId, choose] = useState('');
  const others = team.filter(({ id }) => id !== nanny.id);
  const replacement = others.find(({ id }) => id === chosenId);
  return {
    question: text.question(nanny.name),
    failure: archive.failed,
    details: (
      <>
        <p>{text.archived}</p>
        {others.length > 0 && (
          <SelectField
            label={text.replacement}
            placeholder={text.nobody}
            options={optionsOf(others)}
            className="text-ink"
            value={replacement?.id ?? ''}
            onChange={choose}
          />
        )}
        <p aria-live="polite">{replacement ? text.handedOver(replacement.name) : text.dropped}</p>
      </>
    ),
    async onConfirm() {
      await api.call('DELETE /api/nannies/{id}', { id: nanny.id, replacementId: replacement?.id });
      toast(archive.done(nanny.name));
    },
  };
}

function Money({ nanny }: { nanny: Nanny }) {
  const [isPaying, setPaying] = useState(false);
  const text = useText();
  const format = useFormat();
  const me = useMe();
  return (
    <div className="mt-auto rounded-xl bg-sunken px-3.5 text-[15px]">
      <p className="flex min-h-11 items-center justify-between gap-2">
        <span className="text-quiet">{text.card.totalMonthly}</span>
        <span className="font-bold tabular-nums">
          {nanny.totalMonthly !== undefined && format.money(nanny.totalMonthly)}
        </span>
      </p>
      {(me.center.asksCotisation.nanny || Boolean(nanny.lastCotisationAmount)) && (
        <div className="flex min-h-13 items-center gap-1 border-t">
          <p className="flex grow flex-wrap items-center justify-between gap-x-2 gap-y-1 py-2">
            <span className="text-quiet">{text.cotisation.label}</span>
            <CotisationBadge paidUntil={nanny.cotisationPaidUntil} />
          </p>
          {me.managesPeople && (
            <Button
              variant="quiet"
              aria-label={text.cotisation.payLabel}
              className="-mr-2.5 px-2.5!"
              onClick={() => setPaying(true)}
            >
              {text.cotisation.pay}
            </Button>
          )}
        </div>
      )}
      {isPaying && <CotisationDialog nanny={nanny} onClose={() => setPaying(false)} />}
    </div>
  );
}

interface NannyCardProps extends MemberActions {
  nanny: Nanny;
  /** Those who could replace her. */
  team: Nanny[];

  /** Left out on her own page, which shows it. */
  onOpenPlanning?: () => void;
}

export function NannyCard({ nanny, team, onEdit, onInvite, onOpenPlanning }: NannyCardProps) {
  const text = useText();
  const shared = useDirectoryText();
  const format = useFormat();
  const me = useMe();
  const removal = useRemoval(nanny, team);
  const sections = useSections().filter((section) => section.nannyIds.includes(nanny.id));
  const { id, name, role, availability, experience = 0, specializations = [], birthDate } = nanny;
  const contact = <ContactFacts {...nanny} phone={nanny.contact} />;

  const identity = { id, name, to: pathOfPerson('nanny', id), isProfile: !onOpenPlanning };
  // Colleagues and parents are told only a name and a way to get in touch.
  if (!role || !availability) return <PersonCard {...identity}>{contact}</PersonCard>;

  const seniority = text.card.experience(experience, format.number(experience));
  return (
    <PersonCard
      {...identity}
      subtitle={role === 'Autre' ? seniority : `${text.roles[role]} · ${seniority}`}
      badges={
        <>
          <Badge tone={tones[availability]}>{text.availabilities[availability]}</Badge>
          <SignInBadge member={nanny} />
        </>
      }
      actions={
        <>
          {onOpenPlanning && (
            <Button variant="quiet" icon={CalendarDays} className="px-2!" onClick={onOpenPlanning}>
              {text.card.planning}
            </Button>
          )}
          <InvitationButton member={nanny} onOpen={onInvite} />
        </>
      }
      onEdit={onEdit}
      removal={me.managesPeople ? removal : undefined}
    >
      {contact}
      {birthDate && (
        <Fact icon={Cake} label={shared.birthDate}>
          {format.longDate(birthDate)}
        </Fact>
      )}
      {sections.length > 0 && (
        <Fact icon={Shapes} label={text.form.sections}>
          {format.list(sections.map((section) => section.name))}
        </Fact>
      )}
      {specializations.length > 0 && (
        <Fact icon={Sparkles} label={text.form.specializations}>
          {specializations.join(', ')}
        </Fact>
      )}
      <Money nanny={nanny} />
    </PersonCard>
  );
}

/** For her own page. */
export function NannyProfileCard({ nanny, team }: Pick<NannyCardProps, 'nanny' | 'team'>) {
  const { actionsFor, dialogs } = useMemberActions({
    text: useText(),
    onGiveAccount: giveAccount,
    FormDialog: NannyDialog,
  });
  return (
    <>
      <NannyCard nanny={nanny} team={team} {...actionsFor(nanny)} />
      {dialogs}
    </>
  );
}
