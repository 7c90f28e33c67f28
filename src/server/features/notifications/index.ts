import type { Feature } from '#server/platform/feature.ts';
import { notificationMail } from './mail.ts';

export const notificationsFeature: Feature = {
  name: 'notifications',
  routes: [],
  jobs: [notificationMail.job],
};
