import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Instant } from '#contract/fields.ts';

export const getCalendarLink = endpoint('GET /api/calendar-link', {
  summary: 'When the caller made their iCalendar link, if they have one',
  answer: z.object({ createdAt: Instant.nullable() }),
});

export const createCalendarLink = endpoint('POST /api/calendar-link', {
  summary: 'Make the caller’s iCalendar link, ending the previous one. It is shown only here',
  answer: z.object({ url: z.string(), createdAt: Instant }),
  status: 201,
});

export const revokeCalendarLink = endpoint('DELETE /api/calendar-link', {
  summary: 'End the caller’s iCalendar link',
});

export const getCalendarFeed = endpoint('GET /api/calendar/{token}/planning.ics', {
  summary: 'The planned days of a link’s owner',
  params: z.object({ token: z.string() }),
  file: 'text/calendar',
});
