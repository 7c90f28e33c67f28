import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Rechercher',
  label: 'Nom, téléphone, numéro de facture ou page',
  none: 'Aucun résultat.',
  count: (total: number) => plural.fr(total, 'résultat'),
  kinds: {
    child: 'Enfant',
    parent: 'Parent',
    nanny: 'Nounou',
    invoice: 'Facture',
    page: 'Page',
  },
};
