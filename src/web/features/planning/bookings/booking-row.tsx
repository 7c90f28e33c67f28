import { toastError } from '#web/ui/toasts.tsx';
import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { useAction } from '#web/ui/use-action.ts';
import { spansText } from '#contract/hours.ts';
import { api } from './api.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Button } from '#web/ui/button.tsx';
import { type BookingStatus, isOpen } from '#contract/features/planning/bookings/rules.ts';
import type { Booking } from '#contract/features/planning/bookings/endpoints.ts';
import { Badge, type Tone } from '#web/ui/badge.tsx';
import { Baby, Recycle, UsersRound } from 'lucide-react';
import { ApiError } from '#web/lib/api.ts';
import { AnswerButtons, RequestRow } from '#web/features/planning/shared/requests.tsx';
import { useText } from './messages/index.ts';
const statusTones: Record<BookingStatus, Tone> = {
  requested: 'info',
  waiting: 'warn',
  offered: 'good',
  accepted: 'good',
  declined: 'bad',
  cancelled: 'neutral',
  lapsed: 'neutral',
};

function Load({ booked, places, section, hasRoom, adults, adultsWith }: NonNullable<Booking['load']>) {
  const text = useText();
  const count = places === null ? text.present(booked) : text.places(booked, places);
  return (
    <>
      <Badge tone={hasRoom ? 'good' : 'bad'} icon={Baby}>
        {[section, count].filter(Boolean).join(' · ')}
      </Badge>
      <Badge tone={adultsWith > adults ? 'warn' : 'neutral'} icon={UsersRound}>
        {adultsWith > adults ? text.moreAdults(adults, adultsWith) : text.adults(adults)}
      </Badge>
    </>
  );
}

export function BookingRow({ booking }: { booking: Booking }) {
  const text = useText();
  const format = useFormat();
  const { managesPlanning, center } = useMe();
  const [question, ask] = useState<'insist' | 'cancel'>();
  const { id, date, status, price, offeredUntil, freeUntil, load } = booking;
  const when = `${format.day(date)}, ${spansText([booking])}`;
  async function grant(insist?: boolean): Promise<void> {
    const saved = await api.call('POST /api/bookings/{id}/accept', { id, insist });
    if (saved.status !== 'accepted') toastError(managesPlanning ? text.offeredAtNewPrice : text.priceRose);
  }
  const taking = useAction(() => grant());
  const isAnswered = managesPlanning && isOpen(status);
  const isOffered = !managesPlanning && status === 'offered';

  async function accept(): Promise<void> {
    await grant().catch((error: unknown) => {
      if (!(error instanceof ApiError && error.answer.code === 'no_room')) throw error;
      ask('insist');
    });
  }

  const facts = [
    managesPlanning && booking.parentName,
    price !== null && (isOpen(status) || status === 'accepted') && format.money(price),
    offeredUntil && text.heldUntil(format.instant(offeredUntil, center.timeZone)),
    isOffered && Date.parse(freeUntil) < Date.parse(offeredUntil ?? '') && text.isFinal,
    !managesPlanning &&
      status === 'accepted' &&
      booking.canCancel &&
      text.freeUntil(format.instant(freeUntil, center.timeZone)),
  ];
  const badges = (
    <>
      {!(managesPlanning && status === 'requested') && (
        <Badge tone={statusTones[status]}>{text.statuses[status]}</Badge>
      )}
      {booking.isWonBack && status === 'accepted' && (
        <Badge tone="info" icon={Recycle}>
          {text.isWonBack}
        </Badge>
      )}
      {load && <Load {...load} />}
    </>
  );
  const dialog = { subtitle: `${booking.childName}, ${when}`, onClose: () => ask(undefined) };

  return (
    <RequestRow child={{ id: booking.childId, name: booking.childName }} {...{ when, facts, badges }}>
      {isAnswered && (
        <AnswerButtons
          onAccept={accept}
          onDecline={() => api.call('POST /api/bookings/{id}/decline', { id })}
        />
      )}
      {!isAnswered && booking.canCancel && <Button onClick={() => ask('cancel')}>{text.cancel}</Button>}
      {isOffered && (
        <Button variant="primary" busy={taking.busy} onClick={() => taking.run()}>
          {text.take}
        </Button>
      )}
      {question === 'insist' && (
        <ConfirmDialog
          title={text.insistQuestion}
          submitLabel={text.insist}
          onConfirm={() => grant(true)}
          {...dialog}
        >
          <p>{text.insistHint}</p>
        </ConfirmDialog>
      )}
      {question === 'cancel' && (
        <ConfirmDialog
          title={text.cancelQuestion}
          submitLabel={text.confirmCancel}
          cancelLabel={text.keep}
          isDangerous
          onConfirm={() => api.call('POST /api/bookings/{id}/cancel', { id })}
          {...dialog}
        >
          <p>{text.cancelHint}</p>
        </ConfirmDialog>
      )}
    </RequestRow>
  );
}
