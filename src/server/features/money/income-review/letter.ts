import { payerAddress } from '#server/features/money/billing/payers.ts';
import { of } from '#contract/elision.ts';
import { noLetter, scaleMissing, telling } from './messages.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';
import { incomeYearOf } from '#contract/features/money/income-review/rules.ts';
import { formatIn } from '#contract/format.ts';
import { drawFigures, drawParagraph, renderLetter } from '#server/platform/pdf-letter.ts';
import { addMonths, firstDayOf, monthOf } from '#contract/days.ts';
import { type Settings, loadSettings } from '#server/features/identity/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Reviewed, loadReviewOf } from './queries.ts';

const format = formatIn('fr');

/** The letter that tells a household its price, in French. */
export function letterOf({ today, now }: Scope, from: Settings, year: number, row: Reviewed) {
  const { payer, parent, childNames, before, after, hasScale } = row;
  if (!after) throw noLetter();
  if (!hasScale) throw scaleMissing(year);
  const { yearlyResources, children, disabledChildren, hourlyRate } = after;
  // A contract has one price a month: the one in force on the 1st.
  const start = after.from.endsWith('-01') ? after.from : firstDayOf(addMonths(monthOf(after.from), 1));
  const details: [string, string][] = [
    [
      `Ressources annuelles retenues`,
      yearlyResources === null ? 'non communiquées' : format.money(yearlyResources),
    ],
    [
      'Enfants à charge',
      `${children}${disabledChildren > 0 ? `, dont ${disabledChildren} en situation de handicap` : ''}`,
    ],
  ];
  if (before) details.push([`Tarif horaire au 31 décembre ${year - 1}`, format.money(before.hourlyRate)]);

  const letter = {
    title: 'Votre tarif horaire',
    subtitle: `Année ${year}`,
    from,
    to: { ...payer, name: parent.name },
    today,
    now,
  };
  return {
    name: `tarif-${year}-${parent.name}.pdf`,
    open: () =>
      renderLetter(letter, (pdf) => {
        drawParagraph(
          pdf,
          `Bonjour,\n\nLe tarif de l'accueil ${of(format.list(childNames))} est révisé chaque année, d'après le barème national de la CAF et vos revenus de ${incomeYearOf(year)}.`,
        );
        drawFigures(
          pdf,
          [`Tarif horaire à partir du ${format.longDate(start)}`, format.money(hourlyRate)],
          details,
        );
        drawParagraph(
          pdf,
          `${yearlyResources === null ? 'Faute de ressources connues, le plafond du barème est appliqué. ' : ''}Vos heures réservées ne changent pas, et vos mensualités suivent ce tarif. ` +
            'Si votre situation a changé (naissance, séparation, emploi), signalez-le à votre caisse et à la direction.',
        );
      }),
  };
}

/** Written as it leaves, with the price that then holds. */
export const letterMail = mailTemplate<{ parentId: string; year: number }>({
  name: 'income-review',
  lane: 'files',
  subject: ({ center }, { year }) => ({
    fr: `${telling(year).title.fr} · ${center.name}`,
    en: `${telling(year).title.en} · ${center.name}`,
  }),
  addressee: payerAddress,
  async compose(scope, { parentId, year }, { language }) {
    const row = await loadReviewOf(scope, year, parentId);
    if (!row?.after || !row.hasScale) return undefined;
    const { name, open } = letterOf(scope, await loadSettings(scope.tx), year, row);
    const { title, body } = telling(year);
    return {
      heading: title[language],
      paragraphs: [
        body[language],
        {
          fr: 'Vous trouverez le détail dans le courrier joint.',
          en: 'The attached letter gives the details.',
        }[language],
      ],
      attach: async () => [{ filename: name, contentType: 'application/pdf', content: await open() }],
    };
  },
});
