import type { PageEntry } from '#web/lib/pages.ts';

export const signInPages: PageEntry[] = [
  { path: '/export', load: () => import('#web/features/office/erasure/export-page.tsx') },
  { path: '/invite', load: () => import('#web/features/identity/accounts/invite-page.tsx') },
  { path: '/login', load: () => import('#web/features/identity/accounts/login-page.tsx') },
  { path: '/register', load: () => import('#web/features/identity/accounts/register-page.tsx') },
  { path: '/reset-password', load: () => import('#web/features/identity/accounts/reset-page.tsx') },
];
