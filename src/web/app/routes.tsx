import type { ComponentType } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { NotFound } from './not-found.tsx';

type Pages = Record<string, () => Promise<{ default: ComponentType }>>;

const publicPages: Pages = {
  '/invite': () => import('#web/features/auth/invite-page.tsx'),
  '/login': () => import('#web/features/auth/login-page.tsx'),
  '/register': () => import('#web/features/auth/register-page.tsx'),
  '/reset-password': () => import('#web/features/auth/reset-page.tsx'),
};

const signedInPages: Pages = {
  '/dashboard': () => import('#web/features/planning/dashboard-page.tsx'),
  '/payment-history': () => import('#web/features/billing/payments-page.tsx'),
};

function routesOf(pages: Pages) {
  return Object.entries(pages).map(([path, load]) => (
    <Route key={path} path={path} Component={lazyWithTexts(load)} />
  ));
}

const Shell = lazyWithTexts(() => import('./shell/shell.tsx'));

const routes = (
  <>
    <Route index element={<Navigate to="/dashboard" replace />} />
    {routesOf(publicPages)}
    <Route Component={Shell}>{routesOf(signedInPages)}</Route>
    <Route
      path="*"
      element={
        <main>
          <NotFound />
        </main>
      }
    />
  </>
);

export function AppRoutes() {
  return <Routes>{routes}</Routes>;
}
