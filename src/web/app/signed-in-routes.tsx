import { Route, Routes } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { signedInPages } from './addresses.ts';
import { Elsewhere } from './not-found.tsx';
import { AfterSignIn } from './push-routes.tsx';
import { routesOf } from './routes-of.tsx';
import Shell from './shell/shell.tsx';

const ContractsTabs = lazyWithTexts(() => import('./pages/contracts-tabs.tsx'));
const PlanningTabs = lazyWithTexts(() => import('./pages/planning-tabs.tsx'));

const tabbed = ['/contracts', '/planning'];
const routesUnder = (root?: string) =>
  routesOf(signedInPages.filter(({ path }) => tabbed.find((it) => path.startsWith(it)) === root));

const routes = (
  <>
    <Route Component={Shell}>
      <Route Component={AfterSignIn}>
        {routesUnder()}
        <Route Component={ContractsTabs}>{routesUnder('/contracts')}</Route>
        <Route Component={PlanningTabs}>{routesUnder('/planning')}</Route>
      </Route>
    </Route>
    <Route path="*" Component={Elsewhere} />
  </>
);

export default function SignedInRoutes() {
  return <Routes>{routes}</Routes>;
}
