/** Anyone may give one of these: none of them lowers a bill. */
export const statedReasons = ['illness', 'leave', 'other'] as const;
export type StatedReason = (typeof statedReasons)[number];

/** Only an admin gives one of these. */
const deductingReasons = ['certified_illness', 'hospitalisation', 'exclusion'] as const;

export const absenceReasons = [...deductingReasons, ...statedReasons] as const;
export type AbsenceReason = (typeof absenceReasons)[number];

export const noticeKinds = ['delay', 'note'] as const;
export type NoticeKind = (typeof noticeKinds)[number];

/** From one person, about one child and one day. */
export const maxNotesADay = 10;

/** What became of one of an absence's days. A day that was neither due nor attended has no outcome. */
export const dayOutcomes = ['billed', 'waiting', 'attended', 'deducted'] as const;
export type DayOutcome = (typeof dayOutcomes)[number];
