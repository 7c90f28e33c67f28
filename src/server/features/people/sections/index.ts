import { eq } from 'drizzle-orm';
import { dayFrom } from '#contract/days.ts';
import * as api from '#contract/features/people/sections/endpoints.ts';
import { managers, onChild, staff, type Policy } from '#server/access/policy.ts';
import { knowsChild } from '#server/access/rules.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { addSection, changeSection, removeSection } from './commands.ts';
import { seedSections } from './demo.ts';
import { place, removePlacement } from './placements.ts';
import { describeSection, findPlacedChildren, findSections } from './queries.ts';
import { sectionsSheets } from './sheets.ts';
import { placements, sections } from './tables.ts';

const onRow = (table: typeof sections | typeof placements): Policy<{ id: string }> => ({
  admits: managers.people.admits,
  reaches: async ({ tx }, { id }) => (await tx.$count(table, eq(table.id, id))) > 0,
});

export const sectionsFeature: Feature = {
  name: 'sections',
  routes: [
    route(api.listSections, { allow: staff, handle: (caller) => findSections(caller) }),
    route(api.getSection, {
      allow: onRow(sections),
      handle: (caller, { id }) => describeSection(caller, id),
    }),
    route(api.addSection, {
      allow: managers.people,
      audit: 'section.create',
      handle: async (caller, input) => describeSection(caller, await addSection(caller, input)),
    }),
    route(api.updateSection, {
      allow: onRow(sections),
      audit: 'section.update',
      current: (caller, { id }) => describeSection(caller, id),
      async handle(caller, input) {
        await changeSection(caller, input);
        return describeSection(caller, input.id);
      },
    }),
    route(api.removeSection, {
      allow: onRow(sections),
      audit: 'section.delete',
      handle: (caller, { id }) => removeSection(caller, id),
    }),
    route(api.listPlacedChildren, { allow: managers.people, handle: (caller) => findPlacedChildren(caller) }),
    route(api.listPlacements, {
      allow: onChild(knowsChild),
      handle: async (caller, { id }) => only(await findPlacedChildren(caller, [id])).placements,
    }),
    route(api.moveChildren, {
      allow: managers.people,
      audit: 'placement.move',
      handle: (caller, move) => place(caller, { ...move, from: dayFrom(move.from, caller.center.timeZone) }),
    }),
    route(api.placeChild, {
      allow: { ...onChild(knowsChild), admits: managers.people.admits },
      audit: 'placement.create',
      handle: async (caller, { id, sectionId, from }) =>
        only(await place(caller, { childIds: [id], sectionId, from: dayFrom(from, caller.center.timeZone) })),
    }),
    route(api.removePlacement, {
      allow: onRow(placements),
      audit: 'placement.delete',
      handle: (caller, { id }) => removePlacement(caller, id),
    }),
  ],
  seedsRecords: seedSections,
  sheets: sectionsSheets,
};
