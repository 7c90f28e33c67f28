import { succeeded } from './client.ts';

export const addSection = (admin, name, places, more) =>
  succeeded(admin.post('/api/sections', { name, places, ...more }));

export const placeIn = (admin, child, section, from = '2026-01-01') =>
  succeeded(admin.post(`/api/children/${child.id}/placements`, { sectionId: section.id, from }));

/** `planDay(admin, child, date, '08:00', '12:00')`, with no nanny. */
export const planDay = (admin, child, date, start, end) =>
  succeeded(admin.post('/api/assignments', { childId: child.id, date, hours: start && [{ start, end }] }));

export { weekOf as openOn } from './given.ts';
