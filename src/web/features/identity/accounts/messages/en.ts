import type fr from './fr.ts';

export default {
  email: 'E-mail address',
  password: 'Password',
  confirmation: 'Confirm the password',
  forgot: {
    title: 'Forgotten password',
    intro: 'Give your address, and you will get a link to choose a new password.',
    submit: 'Send the link',
    sent: 'If an account uses this address, a link that lasts one hour is on its way.',
    kept: 'If an account uses this address, its link waits on the server for one hour: whoever hosts the site can pass it on.',
    noMail:
      'This site is not set up to send e-mail. Ask your centre’s director, or whoever hosts the site, for a new password.',
  },
  register: {
    title: 'Create your centre',
    subtitle: 'It takes a few minutes, and the trial needs no bank card.',
    name: 'Your name',
    center: 'Your centre',
    centerHint: 'Its name and address go on invoices. You can complete them later.',
    centerName: 'Name of the centre',
    submit: 'Create my account',
    submitAndPay: 'Create my account and pay',
    noCheckout:
      'The payment session could not be created. Your account is ready, and your trial has started.',
    terms: {
      before: 'By creating an account you accept the',
      terms: 'terms of use',
      between: 'and the',
      privacy: 'privacy policy',
    },
    hasAccount: 'Already have an account?',
    closed: 'Registration is closed on this site.',
    signIn: 'Sign in',
  },
  welcome: {
    title: 'Your centre is ready',
    next: 'Welcome! Your dashboard shows you how to add your team, the children and a first planning.',
    open: 'Open my space',
  },
  plans: {
    title: 'Your plan',
    details: {
      decouverte: '15 days, up to 10 children and 3 nannies',
      essentiel: 'Up to 10 children, any number of nannies',
      pro: 'No limit, detailed invoices, assistant',
    },
    price: (euros) => (euros === 0 ? '€0' : `€${euros}/month + tax`),
    noCommitment: 'No commitment. A paid plan is paid by card, on Stripe’s secure page.',
    paidUnavailable: 'Paid plans are not available yet — contact us for more information.',
  },
  invite: {
    title: 'Welcome',
    subtitle: 'Choose a password to activate your account.',
    from: (center) => `You are invited by ${center}. Choose a password to activate your account.`,
    noToken: 'The invitation link is missing',
    noPassword: 'A password is required',
    submit: 'Activate my account',
    done: 'Your account is active. You can now sign in.',
    usual: 'If you already use Frimousse in another centre, enter your usual password.',
    replacement: 'New password',
  },
  reset: {
    title: 'New password',
    subtitle: 'Your other devices will be signed out.',
    noToken: 'The token is missing',
    noPassword: 'Enter a password',
    submit: 'Save the password',
    done: 'Your password is saved. You can now sign in.',
  },
  openWholeLink: 'Open the whole link, just as you received it.',
  backToLogin: 'Back to sign-in',
} satisfies typeof fr;
