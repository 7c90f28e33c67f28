import { useEffect } from 'react';
import { Outlet } from 'react-router';
import { expectSignIn } from '#web/features/identity/push/owner.ts';
import { resumePush } from '#web/features/identity/push/resume.ts';
import { useMe } from '#web/lib/session.ts';

/* Two layout routes that draw nothing. Between them, a device's pushes follow its owner's sign-ins. */

export function BeforeSignIn() {
  useEffect(() => expectSignIn(), []);
  return <Outlet />;
}

export function AfterSignIn() {
  const me = useMe();
  useEffect(() => resumePush(me), [me]);
  return <Outlet />;
}
