import type { Installation } from '#contract/site.ts';
import type { LegalDocument } from '../document.ts';
import { identity } from './identity.ts';

export const privacy = (site: Installation): LegalDocument => ({
  title: 'Privacy policy',
  description: 'The data that Frimousse keeps, why, for how long, who receives it, and your rights.',
  sections: [
    {
      id: 'responsables',
      title: 'Who is responsible',
      blocks: [
        'Each childcare centre is the controller of what it records about its children, families and team. ' +
          'The operator of this site hosts that data on its behalf, as a processor. ' +
          'The operator is the controller for centres’ registrations, subscriptions and reviews.',
        ...identity(site),
      ],
    },
    {
      id: 'donnees',
      title: 'The data, and its use',
      blocks: [
        {
          facts: [
            [
              'Accounts',
              'Name, contact details, role, language, password hash, second factor and signed-in devices, to provide the service (performance of the contract).',
            ],
            [
              'Requests for a place',
              'The identity of the child and their parents, the hours wanted, priority criteria (a disability among them, if the centre asks) and answers to its questions, ' +
                'to give out places (steps before a contract). A calculation proposes a choice, and the director decides.',
            ],
            [
              'Childcare',
              'The identity of the child and their guardians, planning, attendance, daily log, ' +
                'reports, messages, enrolment papers and people to contact, to organise care (the contract with the centre).',
            ],
            [
              'Health',
              'Allergies, prescriptions, care plan, vaccination status and medicines given, ' +
                'for the child’s safety. The centre collects the authorisations that it needs.',
            ],
            [
              'Photos and videos',
              'Posted for the centre alone, with the consent of everyone who has parental authority, ' +
                'who may withdraw it at any time. Their location is removed.',
            ],
            [
              'Billing',
              'Contracts and evidence of signing, invoices, payments, the IBAN of a debit mandate and, ' +
                'where the price depends on it, household income and the CAF number (the contract, and accounting duties).',
            ],
            [
              'The team',
              'Qualification, contracted hours, shifts, clocked times and leave, to organise work and prepare the payroll (the employment contract).',
            ],
            [
              'Security',
              'The audit trail, the e-mail log and counts of attempts, to prevent abuse (legitimate interest). The server’s logs hold no name or address.',
            ],
            [
              'Reviews',
              'The text, the rating and the name that you choose to give, published on this site once read (consent).',
            ],
          ],
        },
        'No data is sold, or used for advertising.',
      ],
    },
    {
      id: 'destinataires',
      title: 'Who receives it',
      blocks: [
        'Within a centre, each person sees only what their role allows. No centre sees another’s data. ' +
          'Apart from the centre and the operator, only these providers are involved on this site:',
        {
          list: [
            `The host of the server, the database and the files: ${site.operator.host ?? 'the operator has not named it'}.`,
            site.sendsMail &&
              'The operator’s mail service, which carries e-mails and the invoices attached to them.',
            site.takesPayments &&
              'Stripe, which takes a centre’s subscription on its own page, ' +
                'and receives its name and the subscriber’s e-mail address. Frimousse sees no card number.',
            site.modelHost &&
              `The assistant’s AI model (${site.modelHost}), which receives what staff write to it. ` +
                'If an admin allows it, it also receives the names, planning, ' +
                'activities, shifts and amounts owed that its answer needs, and never health records.',
            site.geocoderHost &&
              `The address suggestion service (${site.geocoderHost}), to which our server passes the text typed in an address field.`,
            'If you turn on notifications on a device, its browser’s service (Google, Mozilla, Apple or Microsoft), which carries them encrypted.',
          ],
        },
        'Some of these providers may process data outside the European Union. The operator tells you, on request, which ones and with what safeguards.',
        'The centre itself passes its files to its bank, its accountant and the CAF. The file for the Filoué survey holds no name, and a parent can object to it.',
      ],
    },
    {
      id: 'conservation',
      title: 'For how long',
      blocks: [
        {
          facts: [
            [
              'The record of a child, a parent or a nanny',
              'Archived when they leave, then erased after the time that the centre sets: 3 years by default. What invoices rest on is kept.',
            ],
            ['Invoices', '10 years. A centre that leaves the service must keep its own export.'],
            [
              'An account',
              'Until it is deleted, or 30 days after its record is archived. The centre keeps its own record of the person.',
            ],
            ['A device’s sign-in', 'Until you sign out, or 30 days without use.'],
            [
              'A request for a place',
              'One year after it ends without a place, or else as long as the child’s record.',
            ],
            [
              'Messages and announcements',
              'As long as an archived record, from when they were sent. A pinned announcement stays.',
            ],
            ['Notifications', '180 days.'],
            ['The e-mail log', 'One year, except the proof that an invoice was sent.'],
            ['Reviews', 'Until they are removed, which you may ask of the operator.'],
            ['The demo', 'What is typed there can be seen by other visitors, and is erased each day.'],
          ],
        },
        'Erased data may remain in the operator’s backups until they are replaced.',
      ],
    },
    {
      id: 'cookies',
      title: 'Cookies and local storage',
      blocks: [
        'Frimousse sets only essential cookies, and no third-party cookie.',
        {
          facts: [
            ['frimousse_session', 'Keeps you signed in. 30 days, extended as you use it.'],
            [
              'frimousse_door',
              'Only on the tablet at the door, pairs it with its centre. Until it is revoked, or 400 days without use.',
            ],
            ['site_language', 'Remembers your language. One year.'],
            ['cookie_consent', 'Remembers your choice about cookies. One year.'],
          ],
        },
        'Your browser also keeps those two choices, a few display markers, a key that identifies the device at sign-in, ' +
          'unsent messages and your conversation with the assistant. ' +
          'So that staff can work without a network, their device keeps the current day, ' +
          'the safety sheets and unsent entries, until they sign out. ' +
          'The tablet at the door keeps, encrypted, the names of those who have a code and of their children.',
        'No audience measurement or advertising tool is installed: accepting all turns nothing on today. You can change your mind here, at any time.',
        {
          island: 'cookies',
          plain: 'This setting needs JavaScript. Without it, no optional cookie is accepted.',
        },
      ],
    },
    {
      id: 'droits',
      title: 'Your rights',
      blocks: [
        'You may access your data, correct it, take it with you, ' +
          'ask for it to be erased or restricted, object to its use and withdraw a consent. ' +
          'The settings let you correct your profile, download your data and delete your account.',
        'For a child’s record, ask the director of their centre; for anything else, the operator. ' +
          'You may also complain to the CNIL, the French data protection authority (cnil.fr).',
      ],
    },
  ],
});
