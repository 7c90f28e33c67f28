/** Columns that a migration has moved elsewhere. The answers show that their values came along. */
export const movedColumns = {};

/** By path, what a later release answers differently on purpose. Each function amends the recorded answer. */
export const changedAnswers = {};
