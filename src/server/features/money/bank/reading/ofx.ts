import { badAmount, badDate, damagedXml } from '../messages.ts';
import { amountOf, dayOf, labelOf, type Movement } from './cells.ts';

/** In both versions a value runs from its tag to the next, whether that closes it or not. */
const valueIn = (text: string, tag: string) => new RegExp(`<${tag}>([^<]*)`, 'i').exec(text)?.[1]?.trim();

export function readOfx(text: string): Movement[] {
  if (!/<\/OFX>/i.test(text)) throw damagedXml();
  const [head = '', ...blocks] = text.split(/<STMTTRN>/i);
  let currency = valueIn(head, 'CURDEF') ?? 'EUR';
  return blocks.map((block, index) => {
    const posted = valueIn(block, 'DTPOSTED') ?? '';
    const moved = valueIn(block, 'TRNAMT') ?? '';
    const date = dayOf(posted.slice(0, 8));
    const amount = amountOf(moved.replace(/([.,]\d\d)0+$/, '$1').replace(/^([+-]?)(?=[.,])/, '$10'));
    if (!date) throw badDate(index + 1, posted);
    if (amount === undefined) throw badAmount(index + 1, moved);
    const movement = {
      date,
      amount,
      currency,
      label: labelOf(valueIn(block, 'NAME'), valueIn(block, 'MEMO'), valueIn(block, 'CHECKNUM')),
    };
    // The next account's heading comes after this one's last movement.
    currency = valueIn(block, 'CURDEF') ?? currency;
    return movement;
  });
}
