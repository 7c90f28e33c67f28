import { Navigate, Route, Routes } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { BeforeSignIn } from './push-routes.tsx';
import { routesOf } from './routes-of.tsx';
import { signInPages } from './sign-in-pages.ts';

/** Loaded apart, so that the sign-in page does not carry the list of every other page's files. */
const SignedInRoutes = lazyWithTexts(() => import('./signed-in-routes.tsx'));

const routes = (
  <>
    <Route index element={<Navigate to="/dashboard" replace />} />
    <Route Component={BeforeSignIn}>{routesOf(signInPages)}</Route>
    <Route path="*" Component={SignedInRoutes} />
  </>
);

export function AppRoutes() {
  return <Routes>{routes}</Routes>;
}
