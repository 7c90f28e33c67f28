import { accountsFeature } from './features/accounts/index.ts';
import { archiveFeature } from './features/archive/index.ts';
import { assignmentsFeature } from './features/assignments/index.ts';
import { billingFeature } from './features/billing/index.ts';
import { centersFeature } from './features/centers/index.ts';
import { childrenFeature } from './features/children/index.ts';
import { demoFeature } from './features/demo/index.ts';
import { nanniesFeature } from './features/nannies/index.ts';
import { parentsFeature } from './features/parents/index.ts';
import { systemFeature } from './features/system/index.ts';
import type { Feature } from './platform/feature.ts';

export const features: Feature[] = [
  accountsFeature,
  archiveFeature,
  assignmentsFeature,
  billingFeature,
  centersFeature,
  childrenFeature,
  demoFeature,
  nanniesFeature,
  parentsFeature,
  systemFeature(() => features),
];
