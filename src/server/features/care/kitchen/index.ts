import { between, eq } from 'drizzle-orm';
import { addDays, eachDay, mondayOf, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import * as api from '#contract/features/care/kitchen/endpoints.ts';
import { openingOn } from '#contract/features/identity/centers/rules.ts';
import { managers, familiesAndStaff } from '#server/access/policy.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { loadOpening } from '#server/features/identity/index.ts';
import { readDay } from '#server/platform/day-range.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import type { Scope } from '#server/platform/scope.ts';
import { sheetOf } from '#server/platform/sheets.ts';
import { describeMeals } from './meals.ts';
import { menus } from './tables.ts';

async function findMenu({ tx }: Scope, { date }: { date: Day }): Promise<api.Menu> {
  return (await tx.select().from(menus).where(eq(menus.date, date)))[0] ?? { date, lunch: null, snack: null };
}

async function findWeek({ tx }: Scope, monday: Day): Promise<api.Menu[]> {
  const sunday = addDays(monday, 6);
  const saved = await tx
    .select()
    .from(menus)
    .where(between(menus.date, monday, sunday));
  const opening = await loadOpening(tx);
  return eachDay(monday, sunday).flatMap((date) => {
    const menu = saved.find((it) => it.date === date && (it.lunch ?? it.snack));
    return menu ?? (openingOn(opening, date).length > 0 ? { date, lunch: null, snack: null } : []);
  });
}

async function setMenu(
  scope: Scope,
  { was: _was, ...changes }: Input<typeof api.setMenu>,
): Promise<api.Menu> {
  const menu = { ...(await findMenu(scope, changes)), ...changes };
  await scope.tx
    .insert(menus)
    .values(menu)
    .onConflictDoUpdate({ target: [menus.centerId, menus.date], set: menu });
  return menu;
}

const demoMenus = [
  ['Carottes râpées, poulet rôti, purée de courge, yaourt', 'Compote de pommes, pain'],
  ['Velouté de poireaux, cabillaud, riz, clémentine', 'Fromage blanc, biscuit'],
  ['Betteraves, lentilles aux légumes, comté, poire', 'Banane, lait'],
  ['Salade d’endives, bœuf mijoté, pâtes, petit-suisse', 'Kiwi, pain beurré'],
  ['Houmous, omelette, épinards, pomme au four', 'Gâteau au yaourt'],
];

export const kitchenFeature: Feature = {
  name: 'kitchen',
  routes: [
    route(api.getMeals, {
      allow: looksAfterChild,
      audit: 'meals.read',
      handle: (caller, { date }) => describeMeals(caller, readDay(caller, date) ?? caller.today),
    }),
    route(api.listMenus, {
      allow: familiesAndStaff,
      handle: (caller, { date }) => findWeek(caller, mondayOf(readDay(caller, date) ?? caller.today)),
    }),
    route(api.setMenu, {
      allow: managers.care,
      audit: 'menu.update',
      subject: ({ date }) => date,
      current: findMenu,
      handle: setMenu,
    }),
  ],
  async seedsDays({ tx, today }) {
    await tx
      .insert(menus)
      .values(
        demoMenus.map(([lunch, snack], rank) => ({ date: addDays(mondayOf(today), rank), lunch, snack })),
      );
  },
  sheets: {
    center: [sheetOf(menus, 'Menus', 'Menus')],
    headings: { lunch: ['Déjeuner', 'Lunch'], snack: ['Goûter', 'Snack'] },
  },
};
