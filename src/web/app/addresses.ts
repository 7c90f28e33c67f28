/* The application's addresses. The server answers any other with a public page or a 404. */

export const signInPaths = ['/invite', '/login', '/register', '/reset-password'] as const;

export const signedInPaths = [
  '/absences',
  '/activites',
  '/admin/centers',
  '/admin/emaillogs',
  '/admin/reviews',
  '/assignments/:id',
  '/assistant',
  '/aujourdhui',
  '/aujourdhui/equipe',
  '/aujourdhui/evacuation',
  '/children',
  '/children/:childId/safety',
  '/dashboard',
  '/feed',
  '/mon-planning',
  '/nannies',
  '/notifications',
  '/parent',
  '/parent/child/:childId/day',
  '/parent/child/:childId/reports',
  '/parent/child/:childId/schedule',
  '/payment-history',
  '/payment-history/documents',
  '/reports',
  '/settings',
] as const;
