import { useState } from 'react';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';

/** Whose form is open. Adding lives in the address, as `?add=1`, so that other pages can link to it. */
export function useEditing<Person>() {
  const me = useMe();
  const [add, setAdd] = useAddressValue('add', { replace: true });
  const [member, edit] = useState<Person>();
  return {
    member,
    isOpen: member !== undefined || (me.isAdmin && add === '1'),
    add: () => setAdd('1'),
    edit,
    close: () => (member ? edit(undefined) : setAdd('')),
  };
}
