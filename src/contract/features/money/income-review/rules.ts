import { type Day, addMonths, monthOf, yearOf } from '#contract/days.ts';

export const submissionStatuses = ['received', 'accepted', 'refused'] as const;

/** From December, the coming year's. */
export const yearUnderReview = (today: Day) => yearOf(addMonths(monthOf(today), 1));

/** The year whose income sets a year's price. */
export const incomeYearOf = (year: number) => year - 2;
