import { LogOut } from 'lucide-react';
import { Suspense } from 'react';
import { NavLink } from 'react-router';
import { capitalise } from '#contract/format.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { Logo } from '#web/ui/logo.tsx';
import { useSignOut } from '#web/ui/sign-out/use-sign-out.tsx';
import { useText } from '../messages/index.ts';
import { placesFor } from './navigation.ts';
import { UnreadBadge } from './unread-badge.tsx';

const PendingReviewsBadge = lazyWithTexts(() => import('#web/features/reviews/pending-badge.tsx'));

/* The three parts of the menu, shared by the sidebar and the phone's full-screen menu. */

export function CenterName() {
  const { center } = useMe();
  return (
    <div className="flex min-w-0 items-center gap-3">
      <Logo className="size-9 desk:size-10" />
      <p className="line-clamp-2 min-w-0 text-[17px] leading-tight font-bold text-brand">
        {capitalise(center.name)}
      </p>
    </div>
  );
}

export function PlaceList({ onSelect }: { onSelect?: () => void }) {
  const text = useText();
  return (
    <nav aria-label={text.mainNavigation} className="-m-1 grow overflow-y-auto p-1">
      <ul className="flex flex-col gap-0.5">
        {placesFor(useMe()).map(({ to, label, icon: Icon, showsUnread, showsPendingReviews }) => (
          <li key={to}>
            <NavLink
              to={to}
              onClick={onSelect}
              className="relative flex min-h-13 items-center gap-3 rounded-xl px-3 text-lg font-medium text-quiet transition-colors hover:bg-sunken hover:text-ink aria-[current=page]:bg-sky aria-[current=page]:font-bold aria-[current=page]:text-brand desk:min-h-11 desk:text-[15px]"
            >
              <Icon aria-hidden className="size-5 shrink-0" />
              {text.places[label]}
              {showsUnread && <UnreadBadge className="ml-auto" />}
              {showsPendingReviews && (
                <Suspense>
                  <PendingReviewsBadge />
                </Suspense>
              )}
            </NavLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function WhoAmI() {
  const text = useText();
  const me = useMe();
  const leaving = useSignOut();
  return (
    <div className="flex items-center gap-2.5 border-t pt-4">
      <Avatar id={me.nannyId ?? me.parentId ?? me.id} name={me.name} />
      <div className="min-w-0 grow">
        <p className="truncate text-[15px] leading-tight font-semibold">{me.name}</p>
        <p className="truncate text-[13px] text-quiet">{text.roles[me.role]}</p>
      </div>
      <IconButton icon={LogOut} label={text.signOut} className="-mr-1" onClick={() => leaving.run()} />
      {leaving.warning}
    </div>
  );
}
