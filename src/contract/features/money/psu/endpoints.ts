import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { structureKinds } from '#contract/features/identity/centers/rules.ts';
import { Amount, Day, DayOrInstant, editOf, Euros, Id, Named } from '#contract/fields.ts';
import { familySizes, maxChildren, maxEffort } from './rules.ts';

const Resources = Amount.nullish().describe('Null when unknown, which takes the ceiling');
const Children = z.int().min(1).max(maxChildren).describe('Dependent children');
const DisabledChildren = z.int().min(0).max(maxChildren).describe('How many of them have the AEEH');
const Efforts = z
  .array(z.int().min(1).max(maxEffort))
  .length(familySizes.length)
  .describe('In millionths (619 is 0.0619 %), for 1, 2, 3, 4–5, 6–7, and 8 or more children');

export const quoteRate = endpoint('POST /api/tariffs/psu/quote', {
  summary: 'The PSU hourly price of a household on a day, by default today',
  body: z.object({
    monthlyResources: Resources,
    children: Children,
    disabledChildren: DisabledChildren.default(0),
    date: DayOrInstant.optional(),
  }),
  answer: z.object({ hourlyRate: Euros }),
});

export const Scale = z.object({
  kind: z
    .enum(structureKinds)
    .describe('A family crèche takes the `family` rates, and any other the `collective` ones'),
  rows: z.array(
    z.object({
      from: Day,
      floor: Euros,
      ceiling: Euros,
      collective: Efforts,
      family: Efforts,
      origin: z.enum(['shipped', 'edited', 'added']),
      isFloorUnconfirmed: z.boolean().describe('Shipped without a check against an official text'),
    }),
  ),
});

export type Scale = z.output<typeof Scale>;

export const getScale = endpoint('GET /api/tariffs/psu/scale', {
  summary: 'The PSU scale, oldest row first',
  answer: Scale,
});

export const saveScaleRow = endpoint('PUT /api/tariffs/psu/scale/{from}', {
  summary: 'Add or change a row of the scale. What is omitted stays as it is on that day',
  params: z.object({ from: Day }),
  body: editOf(z.object({ floor: Amount, ceiling: Amount, collective: Efforts, family: Efforts }).partial()),
  answer: Scale,
});

export const removeScaleRow = endpoint('DELETE /api/tariffs/psu/scale/{from}', {
  summary: 'Remove the centre’s own row, which restores the shipped one if there is one',
  params: z.object({ from: Day }),
});

export const Declaration = z.object({
  from: Day,
  monthlyResources: Euros.nullable(),
  children: z.int(),
  disabledChildren: z.int(),
});

export type Declaration = z.output<typeof Declaration>;

export const GuardianHousehold = z.object({
  parent: Named,
  childNames: z.array(z.string()),
  declarations: z.array(Declaration).describe('Oldest first. Each holds until the next'),
  hourlyRate: Euros.nullable().describe('Today’s. Null while no declaration is in force'),
});

export type GuardianHousehold = z.output<typeof GuardianHousehold>;

export const listHouseholds = endpoint('GET /api/households', {
  summary: 'What each guardian has declared: all of them for an admin, their own for a parent',
  answer: z.array(GuardianHousehold),
});

const declarationParams = z.object({ parentId: Id, from: Day });

export const declare = endpoint('PUT /api/households/{parentId}/{from}', {
  summary: 'Record a household’s situation from a day. What is omitted stays as it is on that day',
  params: declarationParams,
  body: editOf(
    z.object({
      monthlyResources: Resources,
      children: Children.optional(),
      disabledChildren: DisabledChildren.optional(),
    }),
  ),
  answer: Declaration,
});

export const removeDeclaration = endpoint('DELETE /api/households/{parentId}/{from}', {
  summary: 'Remove a declaration, so that the one before it goes on',
  params: declarationParams,
});
