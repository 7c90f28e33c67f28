import type { Day, Month } from '#contract/days.ts';
import { exportFreshHours, type PersonKind } from '#contract/features/office/erasure/rules.ts';
import { formatIn } from '#contract/format.ts';
import type { Bilingual, Language } from '#contract/language.ts';
import type { Message } from '#server/features/identity/index.ts';
import { refusal } from '#server/platform/refusal.ts';

export const aliases: Record<PersonKind, Bilingual> = {
  child: { fr: 'Enfant effacé', en: 'Erased child' },
  parent: { fr: 'Parent effacé', en: 'Erased parent' },
  nanny: { fr: 'Nounou effacée', en: 'Erased nanny' },
};

const listOf = (months: Month[], language: Language) =>
  formatIn(language).list(months.map(formatIn(language).month));

export const notInvoiced = (name: string, months: Month[]) =>
  refusal(409, 'not_invoiced', {
    fr: `Il reste à facturer ${listOf(months, 'fr')}, et la facture doit nommer ${name}. L'effacement sera possible après la clôture.`,
    en: `There is still ${listOf(months, 'en')} to invoice, and the invoice must name ${name}. Erasure will be possible after the closing.`,
  });

export const stillPaying = (name: string) =>
  refusal(409, 'still_paying', {
    fr: `${name} paie encore pour un enfant inscrit. Attribuez sa part à un autre responsable, ou attendez la fin de son dernier mois.`,
    en: `${name} still pays for an enrolled child. Give their share to another guardian, or wait until their last month is over.`,
  });

export const exportNeeded = () =>
  refusal(409, 'export_needed', {
    fr: `Téléchargez d'abord l'export de la structure, jusqu'au bout : il sera votre seule copie des factures. Il doit dater de moins de ${exportFreshHours} heures et les contenir toutes.`,
    en: `Download the centre’s export first, to its end: it will be your only copy of the invoices. It must be less than ${exportFreshHours} hours old, and hold all of them.`,
  });

export const wrongCenterName = (name: string) =>
  refusal(400, 'wrong_center_name', {
    fr: `Pour confirmer, saisissez le nom de la structure : « ${name} ».`,
    en: `To confirm, type the centre’s name: “${name}”.`,
    field: 'centerName',
  });

export const holdsSuperAdmin = () =>
  refusal(403, 'holds_super_admin', {
    fr: "Cette structure porte le compte d'un super-administrateur : lui seul peut la supprimer.",
    en: 'This centre holds a super-admin’s account, so only they can delete it.',
  });

/** It names no one: the page does, and a message would outlive the erasure. */
export function erasureWarning(accountId: string, count: number, firstDay: Day): Message {
  const fr = formatIn('fr').longDate(firstDay);
  const en = formatIn('en').longDate(firstDay);
  return {
    accountId,
    type: 'system',
    title: {
      fr: count > 1 ? `${count} dossiers archivés vont être effacés` : 'Un dossier archivé va être effacé',
      en: count > 1 ? `${count} archived records will be erased` : 'An archived record will be erased',
    },
    body: {
      fr: `La durée de conservation prend fin : l'effacement aura lieu à partir du ${fr}. D'ici là, vous pouvez télécharger l'export, restaurer un dossier ou allonger cette durée.`,
      en: `The retention period is ending: erasure will take place from ${en}. Until then you can download the export, restore a record or lengthen the period.`,
    },
    link: '/settings/data',
    email: {},
  };
}
