import { refusal } from '#server/platform/refusal.ts';

export const bottomOverTop = (field: string) =>
  refusal(400, 'bottom_over_top', {
    fr: 'Le prix plafond à 120 % ne peut pas dépasser celui à 107 %.',
    en: 'The ceiling price at 120 % cannot be above the one at 107 %.',
    field,
  });

export const yearNotOver = (year: number) =>
  refusal(409, 'year_not_over', {
    fr: `L'année ${year} n'est pas finie : son réel ne peut pas encore être déclaré.`,
    en: `${year} is not over: its actual figures cannot be filed yet.`,
  });

export const figuresChanged = () =>
  refusal(409, 'figures_changed', {
    fr: 'Les chiffres ont changé depuis leur affichage. Relisez-les avant de les conserver.',
    en: 'The figures have changed since they were shown. Read them again before keeping them.',
  });

export const nothingToReport = (year: number) =>
  refusal(409, 'nothing_to_report', {
    fr: `Aucun enfant n'a été accueilli en ${year}.`,
    en: `No child was cared for in ${year}.`,
  });
