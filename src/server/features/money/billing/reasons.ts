import type { Invoice } from './ledger.ts';
import type { ContractDay } from '#server/features/money/tariffs/hourly.ts';
import type { Caller } from '#server/access/actor.ts';

/* A waiting period tells that a child was ill. Someone who only keeps the accounts reads a copy without it. */

const readsReasons = ({ actor }: Caller, parentId: string) =>
  actor.managesPlanning || actor.parentId === parentId;

export function daysFor(caller: Caller, parentId: string, days: ContractDay[]): ContractDay[] {
  return readsReasons(caller, parentId)
    ? days
    : days.map((day) =>
        day.remark === 'waiting' ? { ...day, remark: day.bookedMinutes ? 'booked' : null } : day,
      );
}

export function copyFor(caller: Caller, invoice: Invoice): Invoice {
  const { parentId, document } = invoice;
  const children = document.children.map((child) => ({
    ...child,
    hourly: child.hourly?.map((it) => ({ ...it, days: daysFor(caller, parentId, it.days) })),
  }));
  return { ...invoice, document: { ...document, children } };
}
