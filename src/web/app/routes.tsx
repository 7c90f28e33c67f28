import { Navigate, Route, Routes } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import type { signInPaths } from './addresses.ts';
import { BeforeSignIn } from './push-routes.tsx';
import { routesOf, type Pages } from './routes-of.tsx';

const signInPages: Pages<typeof signInPaths> = {
  '/export': () => import('#web/features/office/erasure/export-page.tsx'),
  '/invite': () => import('#web/features/identity/accounts/invite-page.tsx'),
  '/login': () => import('#web/features/identity/accounts/login-page.tsx'),
  '/register': () => import('#web/features/identity/accounts/register-page.tsx'),
  '/reset-password': () => import('#web/features/identity/accounts/reset-page.tsx'),
};

/** Apart, so that the sign-in page does not carry the list of every other page's files. */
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
