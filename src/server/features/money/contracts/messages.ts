import type { Day, Month } from '#contract/days.ts';
import { endOf } from '#contract/features/money/contracts/rules.ts';
import { formatIn } from '#contract/format.ts';
import { limits } from '#contract/limits.ts';
import { refusal } from '#server/platform/refusal.ts';
import type { ContractRow } from './tables.ts';

const fr = formatIn('fr');
const en = formatIn('en');

export const endsBeforeStart = (field = 'lastDay') =>
  refusal(400, 'range_reversed', {
    fr: 'Le dernier jour précède le premier.',
    en: 'The last day is before the first.',
    field,
  });

export const tooLong = () =>
  refusal(400, 'range_too_long', {
    fr: `Un contrat compte ${limits.rangeDays} jours au plus.`,
    en: `A contract has at most ${limits.rangeDays} days.`,
    field: 'lastDay',
  });

export const noInstalmentLeft = () =>
  refusal(400, 'no_instalment', {
    fr: 'Gardez une mensualité sur au moins un mois d’accueil.',
    en: 'Keep an instalment in at least one month of care.',
    field: 'skippedMonths',
  });

export const monthOutsidePeriod = (month: Month) =>
  refusal(400, 'outside_contract', {
    fr: `Ce mois (${fr.month(month)}) ne fait pas partie du contrat.`,
    en: `${en.month(month)} is not part of the contract.`,
    field: 'skippedMonths',
  });

export const settlingInTooLong = () =>
  refusal(400, 'settling_in_too_long', {
    fr: 'L’adaptation couvre toutes les heures réservées.',
    en: 'The settling-in covers all the reserved hours.',
    field: 'settlingIn.lastDay',
  });

export const nothingToReopen = () =>
  refusal(409, 'contract_not_ended', {
    fr: 'Ce contrat n’a pas de résiliation à annuler. Pour revenir sur un avenant, annulez cet avenant.',
    en: 'This contract has no early end to undo. To go back on an amendment, cancel that amendment.',
  });

export const nothingReserved = () =>
  refusal(400, 'nothing_reserved', {
    fr: 'Un contrat régulier réserve au moins un jour d’ouverture sur sa période.',
    en: 'A regular contract reserves at least one open day in its period.',
    field: 'weeks',
  });

export const tooMuchLeave = () =>
  refusal(400, 'too_much_leave', {
    fr: 'Les congés couvrent toutes les heures réservées.',
    en: 'The leave covers all the reserved hours.',
    field: 'leave',
  });

export const tooManyInstalments = (months: number) =>
  refusal(400, 'too_many_instalments', {
    fr: `La période compte ${months} mois à facturer : il ne peut pas y avoir plus de mensualités.`,
    en: `The period has ${months} month${months > 1 ? 's' : ''} to bill, so there cannot be more instalments.`,
    field: 'instalments',
  });

export const rateNeeded = () =>
  refusal(400, 'rate_needed', {
    fr: 'Indiquez le prix de l’heure.',
    en: 'Give the price of an hour.',
    field: 'hourlyRate',
  });

export const notAGuardian = (field: string) =>
  refusal(400, 'not_a_guardian', {
    fr: 'Cette personne n’est pas un responsable de l’enfant.',
    en: 'This person is not one of the child’s guardians.',
    field,
  });

export function overlaps(other: ContractRow, day: Day, holder?: string) {
  const { firstDay } = other;
  const [whoseFr, whoseEn] = holder ? [` (titulaire : ${holder})`, ` in the name of ${holder}`] : ['', ''];
  return refusal(409, 'contract_overlap', {
    fr:
      `Le ${fr.day(day)} relève déjà du contrat${whoseFr} du ${fr.date(firstDay)} au ${fr.date(endOf(other))}. ` +
      `Choisissez d’autres jours, ou faites un avenant à ce contrat.`,
    en:
      `${en.day(day)} already belongs to the contract${whoseEn} from ${en.date(firstDay)} to ${en.date(endOf(other))}. ` +
      `Choose other days, or amend that contract.`,
    field: 'weeks',
  });
}

export const alreadyEnded = () =>
  refusal(409, 'contract_ended', {
    fr: 'Ce contrat a déjà été résilié, ou remplacé par un avenant.',
    en: 'This contract has already been ended, or replaced by an amendment.',
  });

export const outsidePeriod = (field: string, first: Day, last: Day) =>
  refusal(400, 'outside_contract', {
    fr: `Choisissez un jour du ${fr.date(first)} au ${fr.date(last)}.`,
    en: `Choose a day from ${en.date(first)} to ${en.date(last)}.`,
    field,
  });

export const holdsContract = (parent: string, child: string) =>
  refusal(409, 'holds_contract', {
    fr:
      `Un contrat pour ${child} a pour titulaire ${parent}, ou se fonde sur ses ressources. ` +
      `Résiliez-le d’abord, ou désignez un autre responsable par un avenant.`,
    en: `A contract for ${child} is in the name of ${parent}, or priced on their resources. End it first, or amend it to name another guardian.`,
  });
export const cancelled = () =>
  refusal(409, 'contract_cancelled', { fr: 'Ce contrat est annulé.', en: 'This contract is cancelled.' });

export const noSignerWithAuthority = () =>
  refusal(409, 'no_signer_with_authority', {
    fr: "Aucun des payeurs de ce contrat n'a l'autorité parentale : faites-le signer sur papier, depuis son PDF.",
    en: 'None of those who pay this contract has parental authority: have its PDF signed on paper.',
  });

export const settledElsewhere = (field: string, firstDay: Day) =>
  refusal(409, 'settled_elsewhere', {
    fr:
      `Ce mois a été facturé avec votre ancien outil : la régularisation ne figurerait sur aucune facture. ` +
      `Choisissez un jour à partir du ${fr.date(firstDay)}. ` +
      `Si l'enfant est parti et que son compte y a été soldé, donnez-lui sa date de sortie.`,
    en:
      `Your former tool invoiced that month, so the settlement would be on no invoice. ` +
      `Choose a day from ${en.date(firstDay)}. If the child has left and was settled there, give them their exit date.`,
    field,
  });
