import { maybe, type About, type AuditWording } from '#contract/audit.ts';
import { of } from '#contract/elision.ts';

const statementInFrench = ({ name, month }: About) =>
  `le relevé${month ? ` ${of(month)}` : ''}${maybe('pour', name)}`;

export const fr: AuditWording = {
  subjects: {
    contract: ({ name }) => `un contrat${maybe('pour', name)}`,
    household: ({ name, day }) =>
      `les ressources ${name ? of(name) : "d'un foyer"}${maybe('à partir du', day)}`,
    rate: ({ day }) => `un tarif journalier${maybe('à partir du', day)}`,
    statement: statementInFrench,
  },
  actions: {
    'fee.create': () => 'a ajouté des frais ou une remise',
    'fee.update': () => 'a modifié des frais ou une remise',
    'fee.delete': () => 'a supprimé des frais ou une remise',
    'fee.attach': () => 'a appliqué des frais ou une remise',
    'fee.end': () => 'a arrêté des frais ou une remise',
    'mandate.enter': () => 'a saisi un mandat de prélèvement',
    'mandate.sign': () => 'a signé un mandat de prélèvement',
    'mandate.revoke': () => 'a révoqué un mandat de prélèvement',
    'debit.prepare': () => 'a préparé une remise de prélèvements',
    'debit.download': () => 'a téléchargé le fichier des prélèvements',
    'debit.send': () => 'a marqué une remise de prélèvements comme envoyée',
    'debit.cancel': () => 'a annulé une remise de prélèvements',
    'debit.return': () => 'a enregistré un rejet de prélèvement',
    'bank.read': () => 'a lu un relevé bancaire',
    'bank.confirm': () => 'a rapproché des lignes de relevé bancaire',
    'bank.record_payments': () => 'a saisi plusieurs règlements',
    'bank.create_slip': () => 'a préparé un bordereau de remise',
    'bank.delete_slip': () => 'a supprimé un bordereau de remise',
    'bank.set_codes': () => 'a modifié les comptes comptables',
    'deposit.record': ({ name }) => `a enregistré ou restitué un dépôt de garantie${maybe('pour', name)}`,
    'deposit.apply': ({ name }) => `a imputé un dépôt de garantie${maybe('pour', name)}`,
    'deposit.void': ({ name }) => `a annulé un mouvement de dépôt de garantie${maybe('pour', name)}`,
    'contract.send': ({ name = 'un enfant' }) => `a envoyé à signer le contrat ${of(name)}`,
    'month.correct_all': () => 'a corrigé les factures qui n’étaient plus à jour',
    'center.remind_payers': () => 'a envoyé des relances',
    'contract.set_day_payer': ({ name = 'un enfant' }) => `a attribué à un foyer un jour ${of(name)}`,
    'contract.reopen': ({ name }) => `a annulé la résiliation d'un contrat${maybe('pour', name)}`,
    'household.read': () => 'a consulté des ressources déclarées',
    'month.close': ({ month = 'facturation' }) => `a clôturé le mois ${of(month)}`,
    'cotisation.void': () => 'a annulé une cotisation',
    'psu.quote': () => 'a simulé un tarif PSU',
    'psu.remove_scale': ({ day }) => `a retiré une ligne du barème PSU${maybe('datée du', day)}`,
    'psu.save_scale': ({ day }) => `a modifié le barème PSU${maybe('à partir du', day)}`,
    'payment.record': ({ name = 'un parent' }) =>
      `a enregistré un paiement ou un remboursement sur le compte ${of(name)}`,
    'payment.reallocate': ({ name = 'un parent' }) => `a réaffecté un paiement ${of(name)}`,
    'payment.void': ({ name = 'un parent' }) => `a annulé un paiement ${of(name)}`,
    'statement.add_adjustment': (about) =>
      `a ajouté une remise ou un supplément sur ${statementInFrench(about)}`,
    'statement.add_payment': (about) =>
      `a enregistré un paiement ou un remboursement sur ${statementInFrench(about)}`,
    'statement.correct': (about) => `a émis un avoir sur ${statementInFrench(about)}`,
    'statement.remove_adjustment': (about) =>
      `a retiré une remise ou un supplément sur ${statementInFrench(about)}`,
    'statement.set_paid': ({ name, month }) =>
      `a changé le statut de paiement${month ? ` ${of(month)}` : ''}${maybe('pour', name)}`,
    'statement.void_payment': (about) => `a annulé un paiement sur ${statementInFrench(about)}`,
  },
};

const statementInEnglish = ({ name, month }: About) =>
  `the statement${maybe('of', month)}${maybe('for', name)}`;

export const en: AuditWording = {
  subjects: {
    contract: ({ name }) => `a contract${maybe('for', name)}`,
    household: ({ name = 'a household', day }) => `the resources of ${name}${maybe('starting on', day)}`,
    rate: ({ day }) => `a daily rate${maybe('starting on', day)}`,
    statement: statementInEnglish,
  },
  actions: {
    'fee.create': () => 'added a fee or a discount',
    'fee.update': () => 'changed a fee or a discount',
    'fee.delete': () => 'deleted a fee or a discount',
    'fee.attach': () => 'applied a fee or a discount',
    'fee.end': () => 'stopped a fee or a discount',
    'mandate.enter': () => 'entered a debit mandate',
    'mandate.sign': () => 'signed a debit mandate',
    'mandate.revoke': () => 'revoked a debit mandate',
    'debit.prepare': () => 'prepared a debit run',
    'debit.download': () => 'downloaded a debit run’s file',
    'debit.send': () => 'marked a debit run as sent',
    'debit.cancel': () => 'cancelled a debit run',
    'debit.return': () => 'recorded a returned debit',
    'bank.read': () => 'read a bank statement',
    'bank.confirm': () => 'matched lines of a bank statement',
    'bank.record_payments': () => 'recorded several payments',
    'bank.create_slip': () => 'prepared a deposit slip',
    'bank.delete_slip': () => 'deleted a deposit slip',
    'bank.set_codes': () => 'changed the account codes',
    'deposit.record': ({ name }) => `recorded or returned a deposit${maybe('for', name)}`,
    'deposit.apply': ({ name }) => `set off a deposit${maybe('for', name)}`,
    'deposit.void': ({ name }) => `voided an entry of a deposit${maybe('for', name)}`,
    'contract.send': ({ name = 'a child' }) => `sent ${name}’s contract for signing`,
    'month.correct_all': () => 'corrected the invoices that were out of date',
    'center.remind_payers': () => 'sent payment reminders',
    'contract.set_day_payer': ({ name = 'a child' }) => `gave one of ${name}’s days to a household`,
    'contract.reopen': ({ name }) => `undid the early end of a contract${maybe('for', name)}`,
    'household.read': () => 'viewed declared resources',
    'month.close': ({ month = 'a month' }) => `closed ${month}`,
    'cotisation.void': () => 'voided a membership fee',
    'psu.quote': () => 'simulated a PSU price',
    'psu.remove_scale': ({ day }) => `removed a row of the PSU scale${maybe('dated', day)}`,
    'psu.save_scale': ({ day }) => `changed the PSU scale${maybe('starting on', day)}`,
    'payment.record': ({ name = 'a parent' }) => `recorded a payment or a refund on ${name}’s account`,
    'payment.reallocate': ({ name = 'a parent' }) => `reallocated one of ${name}’s payments`,
    'payment.void': ({ name = 'a parent' }) => `voided one of ${name}’s payments`,
    'statement.add_adjustment': (about) => `added a discount or an extra to ${statementInEnglish(about)}`,
    'statement.add_payment': (about) => `recorded a payment or a refund on ${statementInEnglish(about)}`,
    'statement.correct': (about) => `issued a credit note on ${statementInEnglish(about)}`,
    'statement.remove_adjustment': (about) =>
      `removed a discount or an extra from ${statementInEnglish(about)}`,
    'statement.set_paid': ({ name, month }) =>
      `changed the payment status${maybe('of', month)}${maybe('for', name)}`,
    'statement.void_payment': (about) => `voided a payment on ${statementInEnglish(about)}`,
  },
};
