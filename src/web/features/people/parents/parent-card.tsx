import { Sparkles } from 'lucide-react';
import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import { isNewParent } from '#contract/features/people/parents/rules.ts';
import { ContactFacts } from '#web/features/people/shared/contact-facts.tsx';
import { InvitationButton, SignInBadge } from '#web/features/people/shared/invitation.tsx';
import type { MemberActions } from '#web/features/people/shared/member-actions.tsx';
import { useMemberActions } from '#web/features/people/shared/member-actions.tsx';
import { pathOfPerson, PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { classes } from '#web/ui/classes.ts';
import { pastelOf } from '#web/ui/pastels.ts';
import { PersonCard } from '#web/ui/person-card.tsx';
import { giveAccount } from './api.ts';
import { useText } from './messages/index.ts';
import { ParentDialog } from './parent-dialog.tsx';
import { useAmounts, type Amounts } from './use-amounts.ts';
import { useRemoval } from './use-removal.tsx';

function AmountLine({ label, amount, className }: { label: string; amount?: string; className: string }) {
  return (
    <div className="flex min-h-11 items-center justify-between gap-2">
      <dt className="text-quiet">{label}</dt>
      <dd aria-busy={amount === undefined} className={classes('tabular-nums', className)}>
        {amount ?? '…'}
      </dd>
    </div>
  );
}

interface ParentCardProps extends MemberActions {
  parent: Parent;
  amounts: Amounts;
  isProfile?: boolean;
}

export function ParentCard({ parent, amounts, isProfile, onEdit, onInvite }: ParentCardProps) {
  const text = useText().card;
  const me = useMe();
  const removal = useRemoval(parent);
  const { id, name, children } = parent;
  const adminActions = me.managesPeople && {
    actions: <InvitationButton member={parent} onOpen={onInvite} />,
    onEdit,
    removal,
  };

  return (
    <PersonCard
      {...{ id, name, isProfile }}
      to={pathOfPerson('parent', id)}
      subtitle={children.length > 0 ? text.childCount(children.length) : text.noChild}
      badges={
        <>
          {isNewParent(parent, me.today, me.center.timeZone) && (
            <Badge tone="info" icon={Sparkles}>
              {text.recent}
            </Badge>
          )}
          <SignInBadge member={parent} />
        </>
      }
      {...adminActions}
    >
      <ul aria-label={text.children} className="flex flex-wrap gap-1.5 empty:hidden">
        {children.map(({ child }) => (
          <li
            key={child.id}
            className={classes('min-w-0 rounded-xl px-2.5 py-1 text-sm font-semibold', pastelOf(child.id))}
          >
            <PersonLink kind="child" {...child} />
          </li>
        ))}
      </ul>
      <ContactFacts {...parent} />
      {me.managesPeople && (
        <dl className="mt-auto divide-y rounded-xl bg-sunken px-3.5 text-[15px]">
          <AmountLine label={text.due} amount={amounts.dueBy(id)} className="font-bold" />
          {amounts.hasCotisation(children) && (
            <AmountLine label={text.annual} amount={amounts.annualFor(children)} className="font-medium" />
          )}
        </dl>
      )}
    </PersonCard>
  );
}

/** For the family's own page. */
export function ParentProfileCard({ parent }: { parent: Parent }) {
  const { actionsFor, dialogs } = useMemberActions({
    text: useText(),
    onGiveAccount: giveAccount,
    FormDialog: ParentDialog,
  });
  return (
    <>
      <ParentCard isProfile parent={parent} amounts={useAmounts()} {...actionsFor(parent)} />
      {dialogs}
    </>
  );
}
