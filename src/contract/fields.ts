import { z } from 'zod';
import { isDay, isInstant, isMonth, isTimeZone } from './days.ts';
import { languages } from './language.ts';
import { limits } from './limits.ts';
import { hasWholeCents, toCents } from './money.ts';

/** What can be wrong with a field beyond its type and size. The server has a sentence for each. */
export type Problem =
  | 'ics'
  | 'day'
  | 'month'
  | 'time'
  | 'instant'
  | 'time_zone'
  | 'cents'
  | 'phone'
  | 'siret'
  | 'prefix'
  | 'caf_number'
  | 'iban'
  | 'zero'
  | 'repeated';

export function problem(name: Problem) {
  return { params: { problem: name } };
}

export const Id = z.guid().toLowerCase();
export const Day = z
  .string()
  .refine(isDay, problem('day'))
  .meta({ examples: ['2027-01-04'] })
  .brand<'Day'>();
export const Month = z
  .string()
  .refine(isMonth, problem('month'))
  .meta({ examples: ['2027-01'] })
  .brand<'Month'>();
export const Time = z.string().refine((time) => /^([01]\d|2[0-3]):[0-5]\d$/.test(time), problem('time'));
export const Instant = z.string().refine(isInstant, problem('instant')).describe('ISO 8601');
export const TimeZone = z.string().refine(isTimeZone, problem('time_zone'));
export const Language = z.enum(languages);

/** Read it with `dayFrom`. */
export const DayOrInstant = z
  .string()
  .refine((date) => isDay(date) || isInstant(date), problem('day'))
  .describe('YYYY-MM-DD, or an ISO 8601 instant, which is converted to the centre’s time zone');

/** Money in an answer. */
export const Euros = z.number().brand<'Euros'>();
const amountUpTo = (euros: number) =>
  z.number().min(0).max(euros).refine(hasWholeCents, problem('cents')).transform(toCents);

/** Money in a request: euros in the JSON, cents in the handler. */
export const Amount = amountUpTo(limits.euros);
export const YearAmount = amountUpTo(12 * limits.euros);

export function text(maxLength: number) {
  return z.string().trim().normalize().min(1).max(maxLength);
}

/** Line breaks and runs of spaces become one space, so a name is safe in a header or a file name. */
export const Name = z
  .string()
  .overwrite((name) => name.replace(/[\s\p{Cc}]+/gu, ' '))
  .check(z.trim(), z.normalize(), z.minLength(1), z.maxLength(limits.nameLength));

export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .check(z.email({ pattern: /^[\w.!#$%&'*+/=?^`{|}~-]+@([a-z\d-]+\.)+[a-z\d-]{2,}$/ }));
export const Phone = z
  .string()
  .trim()
  .max(40)
  .refine(
    (phone) => /^\+?[\d\s().-]+$/.test(phone) && phone.replace(/\D/g, '').length >= 6,
    problem('phone'),
  );
export const Password = z.string().min(limits.passwordLength.min).max(limits.passwordLength.max);

/** A field that can be left out (unchanged), or emptied with `null` or a blank string. */
export function clearable<Schema extends z.ZodType>(schema: Schema) {
  const blankToNull = (value: z.input<Schema> | '' | null): unknown =>
    typeof value === 'string' && value.trim() === '' ? null : value;
  return z.preprocess(blankToNull, schema.nullable()).optional();
}

/** The body of a call that edits a record. Its route must say how to read that record: see `route`. */
export function editOf<Shape extends z.ZodRawShape>(fields: z.ZodObject<Shape>) {
  return fields.extend({
    was: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('Fields as they were last read. If one has changed since: 409 edit_conflict'),
  });
}

export function idList(maxLength: number) {
  return z
    .array(Id)
    .max(maxLength)
    .transform((ids) => [...new Set(ids)]);
}

/** `?name=true` in a query string. */
export const Flag = z.stringbool().optional();

export const Named = z.object({ id: z.string(), name: z.string() });
export type Named = z.output<typeof Named>;

export const addressInput = {
  address: clearable(Name),
  postalCode: clearable(text(20)),
  city: clearable(Name),
  region: clearable(Name),
  country: clearable(Name),
};

export const addressAnswer = {
  address: z.string().nullable(),
  postalCode: z.string().nullable(),
  city: z.string().nullable(),
  region: z.string().nullable(),
  country: z.string().nullable(),
};

/** What an address suggestion adds to the address that it filled in. */
export const positionInput = {
  lat: clearable(z.number().min(-90).max(90)),
  lon: clearable(z.number().min(-180).max(180)),
  geodataRaw: z
    .unknown()
    .check(z.refine((raw) => JSON.stringify(raw ?? null).length <= limits.textLength))
    .optional(),
};

export const positionAnswer = {
  lat: z.number().nullable(),
  lon: z.number().nullable(),
  geodataRaw: z.unknown(),
};

/** In a query string, a value that is not text is written as JSON. */
export function inJson<Schema extends z.ZodType>(schema: Schema) {
  function read(written: string): unknown {
    try {
      return JSON.parse(written);
    } catch {
      return written;
    }
  }
  return z.preprocess(read, schema).optional();
}

export const Span = z.object({ start: Time, end: Time });

export const Slot = z.object({ weekday: z.int().min(1).max(7).describe('Monday is 1'), ...Span.shape });

const itemsOf = (list: unknown) => (typeof list === 'string' ? list.split(',').filter(Boolean) : list);
const numberOf = (value: unknown) => (typeof value === 'string' ? Number(value) : value);

/* These three are read from a body, or from a query string, where a list is joined by commas. */

export const someIds = (most: number) =>
  z.preprocess((ids: string[]) => itemsOf(ids), idList(most).pipe(z.array(z.string()).min(1)));

export const countUpTo = (max: number) =>
  z.preprocess((count: number) => numberOf(count), z.int().min(1).max(max));

export const Weekdays = z
  .preprocess((days: number[]) => itemsOf(days), z.array(countUpTo(7)).min(1).max(7))
  .describe('1 for Monday, 7 for Sunday');
/** An amount that is not zero. A negative one is a discount. */
export const SignedAmount = z
  .number()
  .min(-limits.euros)
  .max(limits.euros)
  .refine(hasWholeCents, problem('cents'))
  .refine((amount) => amount !== 0, problem('zero'))
  .transform(toCents);
