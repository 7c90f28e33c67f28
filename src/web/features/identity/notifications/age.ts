export interface Age {
  unit: 'now' | 'minutes' | 'hours' | 'days';
  count: number;
}

export function ageOf(milliseconds: number): Age {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return { unit: 'now', count: 0 };
  if (minutes < 60) return { unit: 'minutes', count: minutes };
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? { unit: 'hours', count: hours } : { unit: 'days', count: Math.floor(hours / 24) };
}
