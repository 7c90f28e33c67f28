export const reportTypes = ['incident', 'comportement', 'soin'] as const;
export type ReportType = (typeof reportTypes)[number];

export const priorities = ['haute', 'moyenne', 'basse'] as const;
export type Priority = (typeof priorities)[number];

export const reportStatuses = ['en_attente'] as const;
