import { homeColumns, is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { accounts, sessions } from './tables.ts';

export const accountsSheets: Sheets = {
  center: [sheetOf(accounts, 'Comptes', 'Accounts', 'loginId', 'isSuperAdmin')],
  own: (caller) => [
    partOf(accounts, ['Mon compte', 'My account'], is(accounts.id, caller.actor.accountId), [
      'name',
      'email',
      'phone',
      ...homeColumns,
      'lat',
      'lon',
      'language',
      'notifyByEmail',
      'isAdmin',
      'isFinance',
      'createdAt',
    ]),
    partOf(sessions, ['Mes appareils', 'My devices'], is(sessions.accountId, caller.actor.accountId), [
      'userAgent',
      'createdAt',
      'lastSeenAt',
    ]),
  ],
  headings: {
    activatedAt: ['Activé le', 'Activated on'],
    isAdmin: ['Administrateur', 'Admin'],
    isFinance: ['Finances', 'Finance'],
    lastSeenAt: ['Dernière utilisation', 'Last used'],
    notifyByEmail: ['Reçoit les e-mails', 'Receives e-mails'],
    userAgent: ['Navigateur', 'Browser'],
  },
};
