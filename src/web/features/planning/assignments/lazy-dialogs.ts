import { lazyWithTexts } from '#web/lib/lazy.ts';

/* The dashboard is the first screen after signing in, so its dialogs are fetched when they open. */

export const AssignmentDialog = lazyWithTexts(() => import('./assignment-dialog.tsx'));
export const BulkDialog = lazyWithTexts(() => import('./bulk/bulk-dialog.tsx'));
export const CalendarLinkDialog = lazyWithTexts(() => import('./calendar-link-dialog.tsx'));
export const DayDialog = lazyWithTexts(() => import('./day-dialog.tsx'));
export const DetailDialog = lazyWithTexts(() => import('./detail-dialog.tsx'));
