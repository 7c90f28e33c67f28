import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import { clearable, Day, DayOrInstant, editOf, Named, text } from '#contract/fields.ts';

export const Meals = z.object({
  date: Day,
  groups: z.array(
    z.object({
      section: SectionLabel.nullable(),
      lunches: z.int(),
      snacks: z.int(),
      special: z
        .array(
          Named.extend({
            allergies: z.string().nullable(),
            diet: z.string().nullable(),
            hasCarePlan: z.boolean(),
          }),
        )
        .describe('Those of the caller’s children who eat there and have an allergy, a diet or a care plan'),
      hidden: z.int().describe('How many more such children the caller may not see'),
    }),
  ),
});

export type Meals = z.output<typeof Meals>;

export const getMeals = endpoint('GET /api/meals', {
  summary: 'A day’s meal count by section, with diets and allergies. Each read is recorded',
  query: z.object({ date: DayOrInstant.optional() }),
  answer: Meals,
});

export const Menu = z.object({ date: Day, lunch: z.string().nullable(), snack: z.string().nullable() });
export type Menu = z.output<typeof Menu>;

export const listMenus = endpoint('GET /api/menus', {
  summary: 'The menus of the week that holds a day: of its opening days, and any other that has one',
  query: z.object({ date: DayOrInstant.optional() }),
  answer: z.array(Menu),
});

export const setMenu = endpoint('PUT /api/menus/{date}', {
  summary: 'Set a day’s menu',
  params: z.object({ date: Day }),
  body: editOf(z.object({ lunch: clearable(text(500)), snack: clearable(text(500)) })),
  answer: Menu,
});
