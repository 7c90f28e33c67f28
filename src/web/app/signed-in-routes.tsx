import { Route, Routes } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { signedInPages, openPages } from './addresses.ts';
import { Elsewhere } from './not-found.tsx';
import { AfterSignIn } from './push-routes.tsx';
import { routesOf } from './routes-of.tsx';
import Shell from './shell/shell.tsx';

/** The pages whose path matches share a bar of tabs. */
const tabGroups = [
  { paths: /^\/contracts/, Tabs: lazyWithTexts(() => import('./pages/contracts-tabs.tsx')) },
  { paths: /^\/planning/, Tabs: lazyWithTexts(() => import('./pages/planning-tabs.tsx')) },
  { paths: /^\/caf/, Tabs: lazyWithTexts(() => import('./pages/caf-tabs.tsx')) },
  { paths: /^\/bank/, Tabs: lazyWithTexts(() => import('./pages/bank-tabs.tsx')) },
  { paths: /^\/children\/(files|health)$/, Tabs: lazyWithTexts(() => import('./pages/children-tabs.tsx')) },
];

const untabbedPages = signedInPages.filter(({ path }) => !tabGroups.some(({ paths }) => paths.test(path)));

const routes = (
  <>
    <Route Component={Shell}>
      <Route Component={AfterSignIn}>
        {routesOf(untabbedPages)}
        {tabGroups.map(({ paths, Tabs }) => (
          <Route key={paths.source} Component={Tabs}>
            {routesOf(signedInPages.filter(({ path }) => paths.test(path)))}
          </Route>
        ))}
      </Route>
    </Route>
    {routesOf(openPages)}
    <Route path="*" Component={Elsewhere} />
  </>
);

export default function SignedInRoutes() {
  return <Routes>{routes}</Routes>;
}
