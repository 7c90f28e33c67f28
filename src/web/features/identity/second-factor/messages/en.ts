import type fr from './fr.ts';

export default {
  title: 'Second factor',
  hint: 'On top of your password, a code that only your phone knows.',
  required: 'Your centre requires one to open its records and accounts. It takes two minutes.',
  isOn: 'On',
  password: 'Password',
  confirm: 'Confirm',
  signOut: 'Sign out',
  setup: {
    open: 'Set up a second factor',
    app: 'You need an authenticator app on your phone. Your other devices will be signed out.',
    next: 'Continue',
    scan: 'Scan this code with your app.',
    orType: 'Or type this key into it:',
    openApp: 'Open in the app',
    code: 'Code shown by the app',
    proof: 'Code received by e-mail',
    proofHint: (email) => `Sent to ${email}, to check that the address is yours.`,
    turnOn: 'Turn on',
  },
  codes: {
    title: 'Your recovery codes',
    hint: 'If you lose your phone, each signs you in once. They will not be shown again.',
    save: 'Download',
    fileName: 'frimousse-recovery-codes.txt',
    kept: 'I have put them somewhere safe',
    left: (count) => `Recovery codes left: ${count}`,
  },
  renewal: {
    title: 'New recovery codes',
    hint: 'The old ones will stop working.',
  },
  removal: {
    title: 'Turn off',
    hint: 'Your password will be enough again, in all your centres.',
    done: 'The second factor is off.',
  },
} satisfies typeof fr;
