import type { ReactNode } from 'react';

/** What a setting is, and its control: side by side where there is room. */
export function SettingRow({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
      <div className="min-w-0 grow basis-64">
        <p className="font-medium">{title}</p>
        <p className="text-sm text-quiet">{hint}</p>
      </div>
      {children}
    </div>
  );
}
