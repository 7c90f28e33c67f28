import { lazyWithTexts } from '#web/lib/lazy.ts';

export const ChildForm = lazyWithTexts(() => import('./form/child-form.tsx'));
export const ConsentDialog = lazyWithTexts(() => import('./consent-dialog.tsx'));
export const CotisationDialog = lazyWithTexts(() => import('./cotisation-dialog.tsx'));
export const PrescriptionDialog = lazyWithTexts(() => import('./prescription-dialog.tsx'));
