/** A quiet event stream says that it is alive this often, so that proxies keep it and pages notice its loss. */
export const heartbeatSeconds = 20;

/** A stream then ends, and the page opens another. */
export const longestStreamSeconds = 600;

/** `children` is who they are and who may see them. `log` is the daily log. */
export type Topic =
  | 'children'
  | 'planning'
  | 'absences'
  | 'attendance'
  | 'log'
  | 'safety'
  | 'staffing'
  | 'messages'
  | 'bookings'
  | 'rota';

/** The data of a `change` event is a list of these. A child is named only to those who may see them. */
export interface Change {
  topic: Topic;
  childId?: string;
}
