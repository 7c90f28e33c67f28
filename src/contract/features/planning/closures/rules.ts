/** Whose public holidays a centre keeps. `none` is for one that lists all its closed days itself. */
export const holidayRegions = [
  'metropole',
  'alsace_moselle',
  'guadeloupe',
  'guyane',
  'martinique',
  'mayotte',
  'reunion',
  'none',
] as const;
export type HolidayRegion = (typeof holidayRegions)[number];
