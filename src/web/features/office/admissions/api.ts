import { client } from '#web/lib/api.ts';
import type * as admissions from '#contract/features/office/admissions/endpoints.ts';
import type * as forFamilies from '#contract/features/office/admissions/family-endpoints.ts';

export const api = client<typeof admissions & typeof forFamilies>();

export const applicationsQuery = { ...api.query('GET /api/applications'), staleTime: 0 };
