import features from './features-en.ts';
import type fr from './fr.ts';
import landing from './landing-en.ts';

export default {
  landing,
  features,
  nav: {
    main: 'Main navigation',
    breadcrumbs: 'Breadcrumbs',
    skip: 'Skip to the content',
    menu: 'Menu',
    home: 'Home',
    features: 'Features',
    pricing: 'Pricing',
    about: 'About',
    support: 'Support',
    signIn: 'Sign in',
    register: 'Register',
    mySpace: 'My space',
    otherLanguage: 'Français',
  },
  footer: {
    motto: 'A childcare centre’s planning, its children’s day and its invoices, in one place.',
    operatedBy: 'This site is run by',
    product: 'Product',
    guides: 'Guides',
    legal: 'Legal',
    privacy: 'Privacy',
    terms: 'Terms of use',
    notice: 'Legal notice',
    cookies: 'Manage cookies',
  },
  start: {
    title: 'Make room for the children',
    lead: 'Add a nanny, add a child, plan a week: your centre is ready.',
    trial: 'Try it for free',
    register: 'Register my centre',
    open: 'Open my space',
    demo: 'Visit the demo',
    prices: 'See the prices',
  },
  screenshots: {
    caption: 'Screenshots of the Frimousse demo. Its people are invented.',
    dashboard: 'The director’s dashboard, with attendance and the month’s planning',
    payments: 'The month’s payments, family by family',
    today: 'The day’s screen on a nanny’s phone',
    day: 'A child’s day on a parent’s phone',
    takeover: 'The steps of switching from another tool',
    settings: 'The account’s settings',
    admissions: 'The waiting list, with each request’s priority',
    child: 'A child’s page',
    contracts: 'The running contracts, with their hours and instalments',
    week: 'A week of the children’s hours, by section',
    absences: 'The month’s absences, to review',
    rota: 'A week of the team’s shifts',
    tablet: 'The page where a tablet is paired',
    bank: 'The debits to prepare',
    caf: 'The figures of the CAF declaration',
    documents: 'The year’s certificates and accounting exports',
    shifts: 'A nanny’s shifts on her phone',
    messages: 'Conversations on a nanny’s phone',
    reports: 'The list of reports',
    invoices: 'The balance and invoices on a parent’s phone',
    feed: 'The centre’s news feed on a phone',
  },
  contact: {
    title: 'Any questions?',
    lead: 'For anything about your child, ask their centre. For Frimousse itself, write to us.',
    reach: 'Contact us',
    email: 'E-mail',
    phone: 'Phone',
    address: 'Address',
    unset:
      'The operator of this site has not given their contact details yet. Meanwhile, ask the director of your centre.',
  },
  about: {
    meta: {
      title: 'About',
      description:
        'Why Frimousse exists, who it is for, and what guides its design: being simple, exact and discreet.',
    },
    title: 'A tool for those who look after little ones',
    lead: 'A handover notebook, a spreadsheet, messages on three phones: Frimousse gathers what is scattered, so that everything is entered once.',
    values: {
      simple: {
        title: 'Simple',
        body: 'A nanny often has a baby on one arm. Everyday tasks take one thumb, on an ordinary phone.',
      },
      exact: {
        title: 'Exact',
        body: 'A family must be able to work out its invoice for itself. Every line is explained, and every cent accounted for.',
      },
      discreet: {
        title: 'Discreet',
        body: 'What concerns a child is for their family and their carers alone. Nothing is used for advertising.',
      },
    },
    audience: {
      title: 'Who is Frimousse for?',
      paragraphs: [
        'Nurseries, micro-nurseries, childminder groups and play centres, ' +
          'above all the associations where one person keeps the planning, the enrolments and the accounts.',
        'It is designed for France: public holidays, SIRET numbers, the PSU scale, the tax certificate. ' +
          'Rules change every year, so scales are dated and editable, and Frimousse claims no official approval.',
        'It can also be installed on the server of an association that would rather host its own data.',
      ],
    },
  },
  pricing: {
    meta: {
      title: 'Pricing',
      description:
        'A free 15-day trial, then Essentiel at €29 or Pro at €59 a month for each centre, excluding tax, with no commitment.',
    },
    title: 'One price per centre, with no commitment',
    lead: 'Prices exclude tax. Parents never pay to use Frimousse.',
    free: 'This site sells no subscription: every centre on it has the Pro plan, free of charge.',
    price: (euros: number) => `€${euros}`,
    try: 'Try it for free',
    choose: (plan: string) => `Choose ${plan}`,
    unavailable: 'Paid subscriptions are not available yet — contact us for more information.',
    plans: {
      decouverte: {
        name: 'Découverte',
        audience: 'To see for yourself',
        period: 'for 15 days',
        points: [
          'Up to 10 children and 3 nannies',
          'Planning, daily log and invoices',
          'On computer, tablet and phone',
          'No payment card',
          'Support by e-mail',
        ],
      },
      essentiel: {
        name: 'Essentiel',
        audience: 'For a small centre',
        period: 'a month, excl. tax',
        points: [
          'Up to 10 children',
          'Any number of nannies',
          'Planning, daily log and invoices',
          'E-mail and phone notifications',
          'Support on working days',
        ],
      },
      pro: {
        name: 'Pro',
        audience: 'To grow without counting',
        period: 'a month, excl. tax',
        points: [
          'Any number of children',
          'Everything in Essentiel',
          'Day-by-day detail on invoices',
          'AI assistant',
          'Priority support',
        ],
      },
    },
    questions: [
      {
        title: 'What happens when the trial ends?',
        body:
          'Nothing is charged, and nothing is erased. Admins are told seven days before, and again the day before. ' +
          'After that, signing in and making changes need a subscription.',
      },
      {
        title: 'Which children count towards the limit?',
        body:
          'Only active records. A child who has left is archived: they no longer count, ' +
          'and their invoices remain. Reports and health records are never limited.',
      },
      {
        title: 'Can I change plan, or stop?',
        body: 'Yes, at any time: the subscription is monthly, and an admin manages it from the settings.',
      },
      {
        title: 'What about my data, if I leave?',
        body: 'An admin can download the whole centre (spreadsheets, invoices and files), even after the subscription has ended.',
      },
      {
        title: 'What if we need something more?',
        body: 'Training, data migration, a custom module or a multi-site network: contact us for a quote.',
      },
    ],
  },
  support: {
    meta: {
      title: 'Support',
      description: 'Step-by-step guides, answers to common questions, and how to reach Frimousse’s support.',
    },
    title: 'How can we help?',
    lead: 'A short guide for each task. In the application, the question mark opens the one for the page.',
    premium: 'On a paid plan, premium support answers on working days, from 9:00 to 18:00.',
    questionsTitle: 'Common questions',
    questions: [
      {
        title: 'I am a parent or a nanny: how do I get an account?',
        body: 'Your centre invites you. The invitation link lasts 7 days; if it has expired, ask the director for another.',
      },
      {
        title: 'I have forgotten my password.',
        body: 'Ask for a link on the sign-in page: it lasts an hour. If it does not arrive, look in your junk mail, then tell the director.',
      },
      {
        title: 'Is there an app to install?',
        body: 'No, a browser is enough. You can add Frimousse to your phone’s home screen, and get its notifications there.',
      },
      {
        title: 'Who sees the photos of my child?',
        body:
          'If every parent with parental authority has agreed, the centre’s team and families. ' +
          'If you withdraw your consent, ' +
          'photos in which your child is tagged are shown only to their family and the centre’s admins.',
      },
      {
        title: 'We are separated: what does the other parent see?',
        body: 'Each of you has an account and gets their own invoices. Neither sees the other’s address, phone, e-mail or income.',
      },
    ],
  },
  guide: {
    back: 'Back',
    support: 'Contact support',
    others: 'The other guides',
    readers: {
      office: 'For the director',
      team: 'For the team',
      families: 'For parents',
      everyone: 'For everyone',
    },
  },
  legal: { contents: 'Contents', updated: 'Last updated:' },
  notFound: {
    label: 'Error 404',
    title: 'Page not found',
    description: 'This page is playing hide-and-seek, or never existed. Check its address.',
    home: 'Back to the home page',
  },
} satisfies typeof fr;
