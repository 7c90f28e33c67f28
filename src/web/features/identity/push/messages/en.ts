import type fr from './fr.ts';

export default {
  label: 'Push notifications',
  hint: 'Be told on this device, even when Frimousse is closed.',
  installFirst:
    'On iPhone and iPad, install the app first: tap “Share”, then “Add to Home Screen”, and open it from its icon.',
  unblock: "Allow notifications for this site in the browser's settings, then try again.",
  notInDemo: 'The demo sends no push notifications.',
  enabled: 'Push notifications are on for this device.',
  disabled: 'Push notifications are off for this device.',
  cannotEnable: (reason) => `Push notifications could not be turned on: ${reason}`,
  cannotDisable: (reason) => `Push notifications could not be turned off: ${reason}`,
  obstacles: {
    noServiceWorker: 'Service Worker not supported',
    noPush: 'Push API not supported',
    denied: 'Notification permission denied',
    browser: "The browser's push service did not answer",
  },
} satisfies typeof fr;
