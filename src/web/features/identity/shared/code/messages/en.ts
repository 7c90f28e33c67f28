import type fr from './fr.ts';

export default {
  code: 'Verification code',
  codeHint: 'From your authenticator app, or a recovery code.',
  remember: 'Do not ask on this device for 30 days',
} satisfies typeof fr;
