import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { clearable, Day, DayOrInstant, editOf, Id, idList, Name, Named, someIds } from '#contract/fields.ts';
import { maxSectionMonths, sectionColors } from './rules.ts';

export const SectionLabel = Named.extend({ color: z.enum(sectionColors) });
export type SectionLabel = z.output<typeof SectionLabel>;

export const Section = SectionLabel.extend({
  places: z.int(),
  minMonths: z.int().nullable(),
  maxMonths: z.int().nullable().describe('A child is due to move up on reaching this age'),
  nannyIds: z.array(z.string()),
});

export type Section = z.output<typeof Section>;

const Months = clearable(z.int().min(0).max(maxSectionMonths));

const NewSection = z.object({
  name: Name,
  places: z.int().min(1).max(1000),
  color: z.enum(sectionColors).optional(),
  minMonths: Months,
  maxMonths: Months,
  nannyIds: idList(200).optional(),
});

export const listSections = endpoint('GET /api/sections', {
  summary: 'The sections, youngest first',
  answer: z.array(Section),
});

export const getSection = endpoint('GET /api/sections/{id}', { summary: 'One section', answer: Section });

export const addSection = endpoint('POST /api/sections', {
  summary: 'Add a section',
  body: NewSection,
  answer: Section,
  status: 201,
});

export const updateSection = endpoint('PUT /api/sections/{id}', {
  summary: 'Change a section',
  body: editOf(NewSection.partial()),
  answer: Section,
});

export const removeSection = endpoint('DELETE /api/sections/{id}', {
  summary: 'Delete a section that has no staff, and no child now or to come',
});

export const Placement = z.object({
  id: z.string(),
  sectionId: z.string().nullable(),
  from: Day.describe('It holds until the child’s next one'),
});

export type Placement = z.output<typeof Placement>;

export const PlacedChild = Named.extend({
  birthDate: Day.nullable(),
  entryDate: Day.nullable(),
  exitDate: Day.nullable(),
  placements: z.array(Placement),
});

export type PlacedChild = z.output<typeof PlacedChild>;

const NewPlacement = z.object({
  sectionId: Id.nullable().describe('Null takes them out of any section'),
  from: DayOrInstant,
});

export const Move = NewPlacement.extend({ childIds: someIds(200) });

export const listPlacedChildren = endpoint('GET /api/placements', {
  summary: 'Every child who has not left, with their placements',
  answer: z.array(PlacedChild),
});

export const moveChildren = endpoint('POST /api/placements', {
  summary: 'Place several children in a section from a day: all of them, or none',
  body: Move,
  answer: z.array(Placement),
  status: 201,
});

export const listPlacements = endpoint('GET /api/children/{id}/placements', {
  summary: 'A child’s sections, oldest first',
  answer: z.array(Placement),
});

export const placeChild = endpoint('POST /api/children/{id}/placements', {
  summary: 'Place a child in a section from a day. 409 when another placement starts that day',
  body: NewPlacement,
  answer: Placement,
  status: 201,
});

export const removePlacement = endpoint('DELETE /api/placements/{id}', {
  summary: 'Cancel a placement, so that the one before goes on',
});
