import { ScanCode } from '#web/ui/scan-code.tsx';
import { Copy } from 'lucide-react';
import { spacedIban } from '#contract/features/identity/centers/rules.ts';
import { transferCode } from '#contract/features/money/billing/rules.ts';
import type { Euros } from '#contract/money.ts';
import { amountText } from '#web/lib/amounts.ts';
import { useLanguage } from '#web/lib/language.ts';
import { IconButton } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { useText } from './messages/index.ts';

export interface Transfer {
  name: string;
  iban: string;
  amount: Euros;
  reference: string;
}

export default function TransferDialog({ onClose, ...transfer }: Transfer & { onClose: () => void }) {
  const text = useText().transfer;
  const language = useLanguage();

  const lines = [
    [text.iban, spacedIban(transfer.iban)],
    [text.amount, amountText(transfer.amount, language)],
    [text.reference, transfer.reference],
  ] as const;

  async function copy(value: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      toast(text.copied);
    } catch {
      toastError(text.notCopied);
    }
  }

  return (
    <Dialog width="narrow" title={text.open} subtitle={transfer.name} onClose={onClose}>
      <ul className="divide-y">
        {lines.map(([label, value]) => (
          <li key={label} className="flex items-center gap-2 py-1.5">
            <p className="min-w-0 grow">
              <span className="block text-sm text-quiet">{label}</span>
              <span className="font-semibold tabular-nums select-all">{value}</span>
            </p>
            <IconButton icon={Copy} label={text.copy(label)} onClick={() => void copy(value)} />
          </li>
        ))}
      </ul>
      <figure className="flex flex-col items-center gap-1 text-center text-sm text-quiet">
        <ScanCode content={transferCode(transfer)} />
        <figcaption>{text.code}</figcaption>
      </figure>
    </Dialog>
  );
}
