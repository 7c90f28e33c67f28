import { Route, Routes } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import type { signedInPaths } from './addresses.ts';
import { Elsewhere } from './not-found.tsx';
import { AfterSignIn } from './push-routes.tsx';
import { routesOf, type Pages } from './routes-of.tsx';
import Shell from './shell/shell.tsx';

const signedInPages: Pages<typeof signedInPaths> = {
  '/absences': () => import('#web/features/planning/absences/absences-page.tsx'),
  '/activites': () => import('#web/features/care/activities/activities-page.tsx'),
  '/admin/centers': () => import('#web/features/hosting/subscriptions/centers-page.tsx'),
  '/admin/emaillogs': () => import('#web/features/office/email-log/email-log-page.tsx'),
  '/admin/reviews': () => import('#web/features/hosting/reviews/moderation-page.tsx'),
  '/assignments/:id': () => import('#web/features/planning/assignments/assignment-page.tsx'),
  '/assistant': () => import('#web/features/office/assistant/assistant-page.tsx'),
  '/aujourdhui': () => import('./pages/today-page.tsx'),
  '/aujourdhui/equipe': () => import('#web/features/care/staffing/staffing-page.tsx'),
  '/aujourdhui/evacuation': () => import('./pages/evacuation-page.tsx'),
  '/children': () => import('#web/features/people/children/children-page.tsx'),
  '/children/:childId/safety': () => import('./pages/safety-page.tsx'),
  '/contracts': () => import('#web/features/money/contracts/contracts-page.tsx'),
  '/contracts/allowances': () => import('#web/features/money/allowances/allowances-page.tsx'),
  '/contracts/psu': () => import('#web/features/money/psu/psu-page.tsx'),
  '/dashboard': () => import('./pages/dashboard-page.tsx'),
  '/feed': () => import('#web/features/care/feed/feed-page.tsx'),
  '/import': () => import('#web/features/office/roster-import/import-page.tsx'),
  '/mon-planning': () => import('#web/features/planning/assignments/my-planning-page.tsx'),
  '/nannies': () => import('./pages/nannies-page.tsx'),
  '/notifications': () => import('#web/features/identity/notifications/notifications-page.tsx'),
  '/parent': () => import('./pages/parent-page.tsx'),
  '/parent/child/:childId/day': () => import('./pages/child-day-page.tsx'),
  '/parent/child/:childId/reports': () => import('#web/features/care/reports/child-reports-page.tsx'),
  '/parent/child/:childId/schedule': () => import('./pages/child-schedule-page.tsx'),
  '/payment-history': () => import('#web/features/money/billing/payments-page.tsx'),
  '/payment-history/documents': () => import('./pages/documents-page.tsx'),
  '/reports': () => import('#web/features/care/reports/reports-page.tsx'),
  '/settings': () => import('./pages/settings-page.tsx'),
  '/settings/data': () => import('#web/features/office/erasure/data-page.tsx'),
};

const ContractsTabs = lazyWithTexts(() => import('./pages/contracts-tabs.tsx'));
const isUnderContracts = (path: string) => path.startsWith('/contracts');

const routes = (
  <>
    <Route Component={Shell}>
      <Route Component={AfterSignIn}>
        {routesOf(signedInPages, (path) => !isUnderContracts(path))}
        <Route Component={ContractsTabs}>{routesOf(signedInPages, isUnderContracts)}</Route>
      </Route>
    </Route>
    <Route path="*" Component={Elsewhere} />
  </>
);

export default function SignedInRoutes() {
  return <Routes>{routes}</Routes>;
}
