import { tariffKinds } from '#contract/features/money/contracts/rules.ts';
import { maxSlotsADay } from '#contract/hours.ts';
import { limits } from '#contract/limits.ts';
import { applicationStatuses } from './rules.ts';
import { z } from 'zod';
import { Euros, Day, Email, Name, Phone, Slot, clearable, text } from '#contract/fields.ts';

export const weeks = z
  .array(z.array(Slot).max(7 * maxSlotsADay))
  .min(1)
  .max(2)
  .describe('One week of hours, or two that alternate, as in a contract');

export const wishInput = {
  childName: Name,
  birthDate: Day.describe('Or the day on which the child is expected'),
  from: Day,
  until: clearable(Day).describe('By default, until school'),
  weeks,
  daysAWeek: clearable(z.int().min(1).max(6)).describe('Any so many of the weekdays in `weeks`'),
  hasDisability: z.boolean().optional(),
};

export const wishAnswer = {
  id: z.string(),
  status: z.enum(applicationStatuses),
  childName: z.string(),
  birthDate: Day,
  from: Day,
  until: Day,
  weeks: z.array(z.array(Slot)),
  daysAWeek: z.int().nullable(),
  hasDisability: z.boolean(),
  requestedOn: Day,
  offer: z
    .object({
      from: Day,
      until: Day,
      weeks: z.array(z.array(Slot)),
      deadline: Day.describe('The last day to answer'),
      tariff: z.enum(tariffKinds),
      hourlyRate: Euros.nullable(),
      isAgreed: z.boolean().describe('The family has said yes'),
    })
    .nullable(),
};

export const GuardianContact = z.object({ name: Name, email: clearable(Email), phone: clearable(Phone) });

export const guardianAnswer = {
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
};

export const familyInput = {
  address: clearable(Name),
  postalCode: clearable(text(20)),
  city: clearable(Name),
  isSingleParent: z.boolean().optional(),
  comesTogether: z.boolean().optional().describe('Its children get a place together, or not at all'),
  comment: clearable(text(limits.commentLength)),
};

export const familyAnswer = {
  address: z.string().nullable(),
  postalCode: z.string().nullable(),
  city: z.string().nullable(),
  isSingleParent: z.boolean(),
  comesTogether: z.boolean(),
  comment: z.string().nullable(),
  answers: z.array(z.object({ question: z.string(), answer: z.string() })),
};

export const Question = z.object({ label: Name, isRequired: z.boolean() });
