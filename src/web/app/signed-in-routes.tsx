import { Route, Routes } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import type { PageEntry } from '#web/lib/pages.ts';
import { signedInPages } from './addresses.ts';
import { Elsewhere } from './not-found.tsx';
import { AfterSignIn } from './push-routes.tsx';
import { routesOf } from './routes-of.tsx';
import Shell from './shell/shell.tsx';

const ContractsTabs = lazyWithTexts(() => import('./pages/contracts-tabs.tsx'));
const isUnderContracts = ({ path }: PageEntry) => path.startsWith('/contracts');

const routes = (
  <>
    <Route Component={Shell}>
      <Route Component={AfterSignIn}>
        {routesOf(signedInPages.filter((page) => !isUnderContracts(page)))}
        <Route Component={ContractsTabs}>{routesOf(signedInPages.filter(isUnderContracts))}</Route>
      </Route>
    </Route>
    <Route path="*" Component={Elsewhere} />
  </>
);

export default function SignedInRoutes() {
  return <Routes>{routes}</Routes>;
}
