import type fr from './fr.ts';

export default {
  title: 'Deposit',
  listTitle: 'Deposits',
  subtitle: 'Held apart: they count in no certificate or return.',
  empty: 'No deposit',
  emptyText: "One is recorded on the family's page, or from the bank statement.",
  held: 'Held',
  total: (amount) => `${amount} held in all.`,
  kinds: {
    received: 'Received',
    returned: 'Returned',
    applied: 'Set against invoices',
  },
  receive: 'Record a deposit',
  giveBack: 'Return',
  apply: 'Set against invoices',
  applyHint: 'It pays what is still owed, starting with the last invoice. Any rest stays held.',
  saved: 'Deposit updated.',
  void: (amount) => `Void this entry of ${amount}`,
  voidHint: 'Only for a slip: this entry will never have happened.',
  confirm: 'Confirm',
} satisfies typeof fr;
