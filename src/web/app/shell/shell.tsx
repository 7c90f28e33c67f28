import { HelpLink } from './help-link.tsx';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { Sparkles } from 'lucide-react';
import { Suspense, useEffect, useRef, useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { TrialBanner } from '#web/features/hosting/subscriptions/trial-banner.tsx';
import { useLiveUpdates } from '#web/features/identity/notifications/unread.ts';
import { Portraits } from '#web/features/people/shared/portraits.tsx';
import { BirthdayGreeter } from '#web/features/planning/assignments/birthdays/greeter.tsx';
import { ApiError } from '#web/lib/api.ts';
import { MeContext, useMe } from '#web/lib/session.ts';
import { TeamWordsContext } from '#web/lib/team-words.ts';
import { useSignedIn } from '#web/lib/use-signed-in.ts';
import { ErrorState, Skeleton } from '#web/ui/states.tsx';
import { CrashBoundary } from '../crash-boundary.tsx';
import { useText } from '../messages/index.ts';
import { Splash } from '../splash.tsx';
import { BottomBar } from './bottom-bar.tsx';
import { CenterName, PlaceList, WhoAmI } from './menu.tsx';
import { PageFailure } from './page-failure.tsx';
import { useSearch } from './search.tsx';

const EnrolPage = lazyWithTexts(() => import('#web/features/identity/second-factor/enrol-page.tsx'));

/** A new page starts at its top, and a screen reader starts at its content. */
function useFreshStart(pathname: string) {
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);
  return main;
}

function PageSkeleton() {
  return (
    <div aria-busy className="flex flex-col gap-6">
      <Skeleton className="h-16 w-64" />
      <Skeleton className="h-96" />
    </div>
  );
}

function Layout() {
  const text = useText();
  const { center } = useMe();
  const { pathname } = useLocation();
  const main = useFreshStart(pathname);
  const search = useSearch();
  useLiveUpdates();
  return (
    <div className="desk:pl-60">
      <a href="#content" className="card fixed top-2 left-2 z-50 px-4 py-3 font-semibold not-focus:sr-only">
        {text.skip}
      </a>
      <aside className="fixed inset-y-0 left-0 hidden w-60 flex-col gap-2 border-r bg-surface px-4 pt-2 pb-1 desk:flex">
        <div className="px-1.5">
          <CenterName />
        </div>
        <div className="flex shrink-0 gap-1">
          {search.field}
          <HelpLink />
        </div>
        <PlaceList />
        <WhoAmI />
      </aside>
      <header>
        {center.isDemo && (
          <p className="bg-butter px-4 py-1.5 text-center text-[13px] font-medium text-balance">
            <Sparkles aria-hidden className="mr-1.5 inline size-3.5 align-[-2px]" />
            {text.demo}
          </p>
        )}
        <TrialBanner />
        <div className="flex items-center justify-between gap-2 px-4 pt-4 sm:px-6 desk:hidden print:px-0 print:pt-0 print:pb-3">
          <CenterName />
          <div className="-my-1 -mr-2 flex">
            <HelpLink />
            {search.icon}
          </div>
        </div>
      </header>
      <main
        id="content"
        ref={main}
        tabIndex={-1}
        className="mx-auto max-w-7xl px-4 pt-5 pb-28 sm:px-6 desk:p-8 print:p-0"
      >
        <CrashBoundary key={pathname} fallback={<PageFailure />}>
          <Suspense fallback={<PageSkeleton />}>
            <Outlet />
          </Suspense>
        </CrashBoundary>
      </main>
      <BottomBar />
      <BirthdayGreeter />
      {search.dialog}
    </div>
  );
}

/** Around every page that needs a sign-in. */
export default function Shell() {
  const { pathname, search } = useLocation();
  const { me, error, refetch } = useSignedIn();
  // Holds the enrolment page open until the recovery codes are saved, even once `mustEnrol` has turned false.
  const [isEnrolling, setEnrolling] = useState(false);

  if (error instanceof ApiError && error.status === 401) {
    return <Navigate to="/login" replace state={{ wanted: pathname + search }} />;
  }
  if (me) {
    return (
      <MeContext value={me}>
        <TeamWordsContext value={me.center.saysTeam}>
          {me.mustEnrol || isEnrolling ? (
            <EnrolPage heading={<CenterName />} isOpen={isEnrolling} onToggle={setEnrolling} />
          ) : (
            <Portraits>
              <Layout />
            </Portraits>
          )}
        </TeamWordsContext>
      </MeContext>
    );
  }
  if (!error) return <Splash />;
  return (
    <main className="mx-auto max-w-xl p-4 pt-16">
      <ErrorState error={error} onRetry={() => void refetch()} />
    </main>
  );
}
