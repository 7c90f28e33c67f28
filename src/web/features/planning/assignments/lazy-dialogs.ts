import { lazy } from 'react';

/* The dashboard is the first screen after signing in, so its dialogs are fetched when they open. */

export const AssignmentDialog = lazy(() => import('./assignment-dialog.tsx'));
export const BulkDialog = lazy(() => import('./bulk/bulk-dialog.tsx'));
export const CalendarLinkDialog = lazy(() => import('./calendar-link-dialog.tsx'));
export const DayDialog = lazy(() => import('./day-dialog.tsx'));
export const DetailDialog = lazy(() => import('./detail-dialog.tsx'));
