import type fr from './features-fr.ts';

export default {
  meta: {
    title: 'Features',
    description:
      'Children, families, nannies, planning, secure sign-in, notifications, the assistant, accessibility and GDPR: what Frimousse does.',
  },
  title: 'From the morning’s arrival to the month’s invoice',
  lead: 'Everyone finds what they need, and only what concerns them.',
  list: {
    children: {
      title: 'Children',
      blurb: 'One record for each child, with what you need to know at once.',
      points: [
        'Allergies, prescriptions and emergency contacts',
        'Attendance, meals, naps and reports',
        'An enrolment file, and import from a spreadsheet',
      ],
    },
    families: {
      title: 'Families',
      blurb: 'A space for each parent, under one roof or not.',
      points: [
        'Several guardians for a child',
        'A news feed and photos, with their consent',
        'Messages, absences and bookings from a phone',
        'Check-in on a tablet at the door',
      ],
    },
    nannies: {
      title: 'Nannies',
      blurb: 'The team, who is available, and each one’s children.',
      points: [
        'A screen for the day that works offline',
        'A live adult-to-child ratio',
        'A rota proposed from the planned children',
        'Leave, and hours for payroll',
      ],
    },
    planning: {
      title: 'Planning',
      blurb: 'The month at a glance, and whole weeks filled in one go.',
      points: [
        'Sections, free places and occupancy',
        'A waiting list, and the requests that fit best',
        'Closures and public holidays allowed for',
        'To print, or to follow in your calendar',
      ],
    },
    signIn: {
      title: 'Secure sign-in',
      blurb: 'One account for each person, with the rights of their role.',
      points: [
        'Invitations by single-use link',
        'Devices that you can sign out from afar',
        'A second factor',
        'Several centres on one login',
      ],
    },
    notifications: {
      title: 'Notifications',
      blurb: 'The right people are told, each in their own language.',
      points: [
        'In the app, by e-mail and on the phone',
        'One message for a bulk change',
        'No health detail on a lock screen',
      ],
    },
    assistant: {
      title: 'Assistant',
      blurb: 'Ideas for activities and help with wording, on the Pro plan.',
      points: [
        'Reads your data only if an admin allows it',
        'Gives no medical advice',
        'Available once the operator connects an AI model',
      ],
    },
    accessibility: {
      title: 'Accessibility',
      blurb: 'Easy to read and to use, on a small phone or by keyboard.',
      points: [
        'Designed to the WCAG 2.2 AA guidelines',
        'Dark mode and reduced motion',
        'In French and English',
      ],
    },
    privacy: {
      title: 'Security and GDPR',
      blurb: 'Centres kept apart, and tools to honour everyone’s rights.',
      points: [
        'An audit trail for the director',
        'Export and erasure of data',
        'Retention periods that are applied',
      ],
    },
  },
  billing: {
    title: 'And invoices that families understand',
    lead: 'Planned, attended, absent: Frimousse keeps the three apart, and shows its working.',
    points: [
      'A daily rate, or hourly contracts with the PSU scale',
      'Numbered PDF invoices, sent by e-mail',
      'An issued invoice never changes: a credit note corrects it',
      'SEPA direct debit, the bank statement, CESU vouchers and reminders',
      'The price review, and the figures of the CAF declaration',
      'Membership fees, tax certificates and journals for the accountant',
    ],
  },
} satisfies typeof fr;
