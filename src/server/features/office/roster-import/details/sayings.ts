import { of } from '#contract/elision.ts';
import { formatIn } from '#contract/format.ts';
import type { Month } from '#contract/days.ts';
import type { Euros } from '#contract/money.ts';

/* What the import says of contracts and figures, once it has compared them with each other and with the centre. */

export const tooDetailed = (most: number) => ({
  code: 'too_many_details',
  fr: `Un fichier a au plus ${most} lignes avec un contrat, une section ou des montants. Coupez-le, ou ignorez ces colonnes.`,
  en: `A file has at most ${most} lines with a contract, a section or amounts. Split it, or ignore those columns.`,
});

export const keptValue = (name: string, kept: string) => ({
  code: 'value_kept',
  fr: `La fiche ${of(name)} dit autre chose, qui est gardé : ${kept}.`,
  en: `The record of ${name} says otherwise, and that is kept: ${kept}.`,
});

export const siblingsDiffer = (name: string, line: number) => ({
  code: 'siblings_differ',
  fr: `La ligne ${line} donne une autre valeur pour ${name}. Elle vaut pour toute la famille : répétez-la, ou ne la donnez qu'une fois.`,
  en: `Line ${line} gives another value for ${name}. It holds for the whole family: repeat it, or give it only once.`,
});

export const familyTwice = (line: number) => ({
  code: 'family_twice',
  fr: `La ligne ${line} donne ce montant à l'autre parent : il compterait deux fois. Mettez les parents dans le même ordre.`,
  en: `Line ${line} gives this amount to the other parent, so it would count twice. Put the parents in the same order.`,
});

export const incomesDiffer = {
  code: 'incomes_differ',
  fr: 'Les revenus mensuels ne sont pas le douzième des revenus annuels : gardez une seule des deux colonnes.',
  en: 'The monthly income is not a twelfth of the yearly one: keep only one of the two columns.',
};

export const oddIncome = {
  code: 'odd_income',
  fr: 'Ce montant surprend : vérifiez que revenus annuels et mensuels ne sont pas confondus.',
  en: 'This amount is surprising: check that yearly and monthly income are not mixed up.',
};

export const noDependants = {
  code: 'no_dependants',
  fr: "Le nombre d'enfants à charge manque : le tarif en dépend.",
  en: 'The number of dependent children is missing: the price depends on it.',
};

export const mandateIncomplete = {
  code: 'mandate_incomplete',
  fr: 'Un mandat demande un IBAN, sa RUM et sa date : aucun ne sera créé pour cette famille.',
  en: 'A mandate needs an IBAN, its reference and its date: none will be made for this family.',
};

export const accountBegun = (name: string) => ({
  code: 'account_begun',
  fr: `Le compte ${of(name)} a déjà des mouvements ici : ce montant n'est pas importé. Corrigez-le dans « Changer de logiciel ».`,
  en: `The account of ${name} already has entries here, so this amount is not imported. Correct it under “Switching tools”.`,
});

export const sectionMade = (name: string, places: number) => ({
  code: 'section_made',
  fr: `La section « ${name} » sera créée. Ses places (${places}) sont déduites du fichier : vérifiez-les ensuite.`,
  en: `The section “${name}” will be made. Its places (${places}) are worked out from the file: check them afterwards.`,
});

export const noContractDates = {
  code: 'no_contract_dates',
  fr: 'Un contrat demande une date de début et une date de fin.',
  en: 'A contract needs a start date and an end date.',
};

export const noContractColumns = {
  code: 'no_contract_columns',
  fr: 'Aucun contrat ne sera créé : il y faut des colonnes pour son début, sa fin et les horaires de chaque jour.',
  en: 'No contract will be made: that takes columns for its start, its end and each day’s hours.',
};

export const noHoursGiven = {
  code: 'no_contract_hours',
  fr: "Ce contrat n'a aucun horaire. Donnez-les, ou écrivez « Occasionnel » sous « Type d'accueil ».",
  en: 'This contract has no hours. Give them, or write “Occasional” under “Kind of care”.',
};

export const noTariff = {
  code: 'no_tariff',
  fr: 'Rien ne donne le prix de ce contrat : ajoutez les revenus du foyer, un prix horaire, ou une colonne « Tarif ».',
  en: 'Nothing gives this contract’s price: add the household’s income, an hourly price, or a “Tariff” column.',
};

export const noIncome = {
  code: 'no_income',
  fr: 'Les revenus de ce foyer manquent : ses factures attendront que vous les saisissiez.',
  en: 'This household’s income is missing: its invoices will wait until you enter it.',
};

export const rateImposed = {
  code: 'rate_imposed',
  fr: 'Sans revenus, ce prix est imposé sur le contrat : il ne suivra pas la révision de janvier.',
  en: 'With no income, this price is imposed on the contract: it will not follow January’s review.',
};

export const rateDiffers = (scaled: Euros) => ({
  code: 'rate_differs',
  fr: `Le barème donne ${formatIn('fr').money(scaled)} de l'heure, et c'est lui qui s'appliquera. Vérifiez les revenus, ou écrivez « PSU imposé » sous « Tarif ».`,
  en: `The scale gives ${formatIn('en').money(scaled)} an hour, and that is what will apply. Check the income, or write “Imposed PSU” under “Tariff”.`,
});

export const twoHouseholds = (name: string) => ({
  code: 'two_households',
  fr: `Les deux parents ont des revenus : le contrat suit ceux ${of(name)}. Pour une garde alternée, faites un contrat par parent dans Contrats.`,
  en: `Both parents have an income: the contract follows that of ${name}. For shared custody, make one contract each under Contracts.`,
});

export const hasContract = (name: string) => ({
  code: 'contract_kept',
  fr: `${name} a déjà un autre contrat sur cette période, qui est gardé. Pour le changer, faites un avenant.`,
  en: `${name} already has another contract over this period, which is kept. To change it, amend it.`,
});

export const pastMonths = (month: Month) => ({
  code: 'past_months',
  fr: `Des contrats commencent dès ${formatIn('fr').month(month)}. Si un autre outil a facturé ces mois, dites-le dans « Changer de logiciel » : sinon ils seront à facturer ici.`,
  en: `Some contracts start as early as ${formatIn('en').month(month)}. If another tool invoiced those months, say so under “Switching tools”: otherwise they are to be invoiced here.`,
});

export const paidByGuardian = {
  code: 'paid_by_guardian',
  fr: "Ce total ne dit pas ce que chaque parent a payé, et n'est pas repris. Saisissez ou confirmez leurs paiements dans la reprise.",
  en: 'This total does not say what each guardian paid, and is left out. Enter or confirm their payments on the takeover page.',
};

export const nobodyPaid = {
  code: 'no_payer',
  fr: 'Aucun parent ne paie pour cet enfant : ce montant ne peut être attribué.',
  en: 'No guardian pays for this child, so this amount is nobody’s.',
};

export const otherGuardians = (name: string) => ({
  code: 'other_guardians',
  fr: `Cette ligne nomme un parent qui n'est pas sur la fiche ${of(name)} : son contrat ne sera pas créé.`,
  en: `This line names a parent who is not on the record of ${name}: its contract will not be made.`,
});

export const heldByPartner = (name: string) => ({
  code: 'family_twice',
  fr: `La famille a déjà un tel montant, au nom ${of(name)} : il compterait deux fois. Gardez l'ordre des parents du premier fichier.`,
  en: `The family already has such an amount, under ${name}, so it would count twice. Keep the parents in the order of the first file.`,
});

export const otherYear = (year: number) => ({
  code: 'other_year',
  fr: `Seuls les cumuls de ${year}, l'année du dernier mois facturé ailleurs, sont repris. Ignorez cette colonne, ou corrigez ce mois.`,
  en: `Only the totals of ${year}, the year of the last month billed elsewhere, are taken over. Ignore this column, or correct that month.`,
});

export const sameTotals = (line: number) => ({
  code: 'same_totals',
  fr: `La ligne ${line} donne le même cumul à un autre enfant de la famille. Il compte pour chacun : si c'est celui de la famille, répartissez-le.`,
  en: `Line ${line} gives the same total to another child of the family. It counts for each: if it is the family’s, divide it.`,
});

export const samePaid = (name: string) => ({
  code: 'same_paid',
  fr: `${name} a le même montant payé. C'est peut-être celui de la famille, et il n'est pas repris : saisissez celui de chaque enfant dans la reprise.`,
  en: `${name} has the same amount paid. It may be the family’s, so it is left out: enter each child’s on the takeover page.`,
});

export const siblingUnpaid = (name: string) => ({
  code: 'sibling_unpaid',
  fr: `${name} n'a pas de montant payé. Celui-ci est peut-être celui de la famille, et n'est pas repris : donnez-en un à chaque enfant, même 0.`,
  en: `${name} has no amount paid. This one may be the family’s, so it is left out: give each child one, even 0.`,
});

export const toCheck = { fr: 'à revoir', en: 'to check' };

export const familyTotal = {
  code: 'family_total',
  fr: "Cette ligne a plusieurs enfants et un seul cumul, qui n'est pas repris. Donnez une colonne à chaque enfant, ou saisissez leurs cumuls dans la reprise.",
  en: 'This line has several children and one total, which is left out. Give each child a column, or enter their totals on the takeover page.',
};

export const noPaidTotal = {
  code: 'no_paid_total',
  fr: "Sans colonne « Total payé », les attestations fiscales attendront que vous saisissiez ce qui a été réglé avec l'ancien outil.",
  en: 'With no “Total paid” column, the tax certificates will wait until you enter what was paid under the former tool.',
};
