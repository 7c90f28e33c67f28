import { knowsFamilies } from '#web/lib/pages.ts';
import { ChevronDown, LogOut } from 'lucide-react';
import { Fragment, Suspense, useState } from 'react';
import { createPortal } from 'react-dom';
import { Link } from 'react-router';
import { capitalise } from '#contract/format.ts';
import { useSignOut } from '#web/features/identity/shared/sign-out/use-sign-out.tsx';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { useMe } from '#web/lib/session.ts';
import { recall, remember } from '#web/lib/storage.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Logo } from '#web/ui/logo.tsx';
import { useText } from '../messages/index.ts';
import { useMenu, type Place } from './navigation.ts';
import { UnreadBadge } from './unread-badge.tsx';

const PendingReviewsBadge = lazyWithTexts(() => import('#web/features/hosting/reviews/pending-badge.tsx'));

const Switcher = lazyWithTexts(() => import('#web/features/office/centers/switcher.tsx'));

/* The three parts of the menu, shared by the sidebar and the phone's full-screen menu. */

export function CenterName() {
  const text = useText();
  const { center, hasOtherCenters } = useMe();
  const [isSwitching, setSwitching] = useState(false);
  const name = (
    <>
      <Logo className="size-9 desk:size-10" />
      <span className="line-clamp-2 min-w-0 text-[17px] leading-tight font-bold text-brand">
        {capitalise(center.name)}
      </span>
    </>
  );
  if (!hasOtherCenters) return <div className="flex min-w-0 items-center gap-3">{name}</div>;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className="flex min-h-11 max-w-full min-w-0 items-center gap-3 rounded-xl text-left hover:bg-sunken"
        onClick={() => setSwitching(true)}
      >
        {name} <span className="sr-only">{text.switchCenter}</span>
        <ChevronDown aria-hidden className="-ml-1 size-4 shrink-0 text-quiet print:hidden" />
      </button>
      {isSwitching &&
        createPortal(
          <Suspense>
            <Switcher onClose={() => setSwitching(false)} />
          </Suspense>,
          document.body,
        )}
    </>
  );
}

function PlaceLink({ place, onSelect }: { place: Place; onSelect?: () => void }) {
  const { to, label, icon: Icon, isCurrent, badge } = place;
  return (
    <Link
      to={to}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={onSelect}
      className={classes(
        'relative flex min-h-11 grow items-center gap-3 rounded-xl px-3 text-[17px] font-medium text-quiet',
        'transition-colors',
        'hover:bg-sunken hover:text-ink aria-[current=page]:bg-sky aria-[current=page]:font-bold',
        'aria-[current=page]:text-brand',
        'desk:min-h-6 desk:text-[15px]',
      )}
    >
      <Icon aria-hidden className="size-5 shrink-0 desk:size-[18px]" />
      {label}
      {badge === 'unread' && <UnreadBadge className="ml-auto" />}
      {badge === 'messages' && <UnreadBadge of="messages" className="ml-auto" />}
      {badge === 'pendingReviews' && (
        <Suspense>
          <PendingReviewsBadge />
        </Suspense>
      )}
    </Link>
  );
}

/** In the sidebar, the rows share the height that there is, so that the whole menu shows. A group can be folded away. */
export function PlaceList({ onSelect }: { onSelect?: () => void }) {
  const text = useText();
  const menu = useMenu();
  const me = useMe();
  const [folded, setFolded] = useState(() => recall('folded')?.split(' ') ?? []);
  const names = knowsFamilies(me) ? text.groups : { ...text.groups, ...text.familyGroups };

  function fold(name: string): void {
    const next = folded.includes(name) ? folded.filter((it) => it !== name) : [...folded, name];
    remember('folded', next.join(' '));
    setFolded(next);
  }

  return (
    <nav aria-label={text.mainNavigation} className="-m-1 flex grow flex-col overflow-y-auto p-1">
      {menu.map(({ name, places }) => {
        const shown = folded.includes(name) ? places.filter(({ isCurrent }) => isCurrent) : places;
        return (
          <Fragment key={name}>
            <button
              type="button"
              aria-expanded={!folded.includes(name)}
              className="group flex min-h-11 shrink-0 items-center justify-between rounded-lg px-3 text-xs font-semibold tracking-wide text-quiet uppercase hover:text-ink desk:min-h-6 desk:shrink desk:basis-8"
              onClick={() => fold(name)}
            >
              {names[name]}
              <ChevronDown aria-hidden className="size-3.5 -rotate-90 group-aria-expanded:rotate-0" />
            </button>
            <ul
              style={{ minHeight: `${shown.length * 1.5}rem` }}
              className="flex shrink-0 flex-col empty:hidden desk:shrink"
            >
              {shown.map((place) => (
                <li key={place.to} className="flex desk:basis-10">
                  <PlaceLink place={place} onSelect={onSelect} />
                </li>
              ))}
            </ul>
          </Fragment>
        );
      })}
    </nav>
  );
}

export function WhoAmI() {
  const text = useText();
  const me = useMe();
  const leaving = useSignOut();
  return (
    <div className="flex items-center gap-2.5 border-t pt-4 desk:pt-2">
      <Avatar id={me.nannyId ?? me.parentId ?? me.id} name={me.name} />
      <div className="min-w-0 grow">
        <p className="truncate text-[15px] leading-tight font-semibold">{me.name}</p>
        <p className="truncate text-[13px] text-quiet">{text.roles[me.role]}</p>
      </div>
      <IconButton icon={LogOut} label={text.signOut} className="-mr-1" onClick={() => leaving.run()} />
      {/* A tablet that turns hides the sidebar, and a hidden modal would leave the page frozen. */}
      {createPortal(leaving.warning, document.body)}
    </div>
  );
}
