import { useState } from 'react';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { currentLanguage } from '#web/lib/language.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { recallPrivate, rememberPrivate } from '#web/lib/storage.ts';

const WelcomeDialog = lazyWithTexts(() => import('./welcome-dialog.tsx'));

const key = 'welcome';

/** Registration ends on the home page, which is another document: the greeting waits in local storage. */
export function goHomeAsNewcomer(): void {
  rememberPrivate(key, 'due');
  location.replace(addressIn(currentLanguage(), '/'));
}

/** Read once, as the page loads, so that the greeting does not come back with the next one. */
export function takeWelcome(): boolean {
  const isDue = recallPrivate(key) === 'due';
  if (isDue) rememberPrivate(key, '');
  return isDue;
}

export function Welcome() {
  const [isOpen, setOpen] = useState(true);
  return isOpen && <WelcomeDialog onClose={() => setOpen(false)} />;
}
