import { Route, Routes } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { signedInPages, openPages } from './addresses.ts';
import { Elsewhere } from './not-found.tsx';
import { AfterSignIn } from './push-routes.tsx';
import { routesOf } from './routes-of.tsx';
import Shell from './shell/shell.tsx';

const ContractsTabs = lazyWithTexts(() => import('./pages/contracts-tabs.tsx'));
const PlanningTabs = lazyWithTexts(() => import('./pages/planning-tabs.tsx'));

const ChildrenTabs = lazyWithTexts(() => import('./pages/children-tabs.tsx'));

const BankTabs = lazyWithTexts(() => import('./pages/bank-tabs.tsx'));

const CafTabs = lazyWithTexts(() => import('./pages/caf-tabs.tsx'));

const tabbed = {
  caf: /^\/caf/,
  bank: /^\/bank/,
  contracts: /^\/contracts/,
  planning: /^\/planning/,
  children: /^\/children\/(files|health)$/,
};
const routesUnder = (root?: RegExp) =>
  routesOf(signedInPages.filter(({ path }) => Object.values(tabbed).find((it) => it.test(path)) === root));

const routes = (
  <>
    <Route Component={Shell}>
      <Route Component={AfterSignIn}>
        {routesUnder()}
        <Route Component={ContractsTabs}>{routesUnder(tabbed.contracts)}</Route>
        <Route Component={PlanningTabs}>{routesUnder(tabbed.planning)}</Route>
        <Route Component={CafTabs}>{routesUnder(tabbed.caf)}</Route>
        <Route Component={BankTabs}>{routesUnder(tabbed.bank)}</Route>
        <Route Component={ChildrenTabs}>{routesUnder(tabbed.children)}</Route>
      </Route>
    </Route>
    {routesOf(openPages)}
    <Route path="*" Component={Elsewhere} />
  </>
);

export default function SignedInRoutes() {
  return <Routes>{routes}</Routes>;
}
