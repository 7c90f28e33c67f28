import { XMLBuilder } from 'fast-xml-parser';
import { isSEPACountry, isValidIBAN } from 'ibantools';
import type { Day } from '#contract/days.ts';
import { debitFormats } from '#contract/features/identity/centers/rules.ts';
import { languages } from '#contract/language.ts';
import { sum, toEuros, type Cents } from '#contract/money.ts';
import { fold } from '#contract/names.ts';

/** Countries of the SEPA area that are not of the European Economic Area, as their IBANs start. */
const outsideEea = ['AD', 'AL', 'CH', 'GB', 'GI', 'MC', 'MD', 'ME', 'MK', 'RS', 'SM', 'VA'];

export const isSepaAccount = (iban: string) => isValidIBAN(iban) && isSEPACountry(iban.slice(0, 2));
export const isOutsideEea = (iban: string) => outsideEea.includes(iban.slice(0, 2));
export const isIdentifier = (text: string) =>
  /^[A-Za-z\d /?:().,'+-]{1,35}$/.test(text) && !/^\/|\/$|\/\//.test(text);

const spelt: Record<string, string> = {
  œ: 'oe',
  Œ: 'OE',
  æ: 'ae',
  Æ: 'AE',
  ß: 'ss',
  đ: 'd',
  Đ: 'D',
  ø: 'o',
  Ø: 'O',
  ł: 'l',
  Ł: 'L',
  ı: 'i',
  '&': '+',
  '’': "'",
  '–': '-',
};

/** In the few characters that banks take. */
export function sepaText(text: string, length: number): string {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^A-Za-z\d/?:().,'+-]/gu, (letter) => spelt[letter] ?? ' ');
  return plain.replace(/ +/g, ' ').trim().slice(0, length).trim();
}

interface PostalAddress {
  street: string | null;
  postalCode: string | null;
  town: string;
  country: string;
}

const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
let countryCodes: Map<string, string> | undefined;

/** Undefined without a town, or with a country that is not one. No country means France. */
export function postalAddress({
  address,
  postalCode,
  city,
  country,
}: Record<'address' | 'postalCode' | 'city' | 'country', string | null>): PostalAddress | undefined {
  countryCodes ??= new Map(
    languages.flatMap((language) => {
      const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
      // Former codes, such as FX and UK, bear today's names.
      const codes = letters
        .flatMap((a) => letters.map((b) => a + b))
        .filter((code) => new Intl.Locale(`und-${code}`).region === code);
      return codes.map((code): [string, string] => [fold(names.of(code) ?? ''), code]);
    }),
  );
  const code = countryCodes.get(fold(country || 'France'));
  return code && city && sepaText(city, 35)
    ? { street: address, postalCode, town: city, country: code }
    : undefined;
}

interface Remittance {
  id: string;
  createdAt: Date;
  collectOn: Day;
  format: (typeof debitFormats)[number];
  creditor: { name: string; iban: string; ics: string };
  debits: {
    id: string;
    amount: Cents;
    name: string;
    iban: string;
    bic: string | null;
    rum: string;
    signedOn: Day;
    invoices: string[];
    address?: PostalAddress;
  }[];
}

/** An id as the bank is given it, and gives it back. */
export const bankReference = (id: string) => id.replaceAll('-', '').toUpperCase();

const decimal = (amount: Cents) => toEuros(amount).toFixed(2);
const nameOf = (name: string, otherwise: string) => sepaText(name, 70) || otherwise;

export function painFile({ id, createdAt, collectOn, format, creditor, debits }: Remittance): string {
  const agent = (bic: string | null) => ({
    FinInstnId: bic
      ? { [format === 'pain.008.001.02' ? 'BIC' : 'BICFI']: bic }
      : { Othr: { Id: 'NOTPROVIDED' } },
  });
  const totals = { NbOfTxs: debits.length, CtrlSum: decimal(sum(debits.map(({ amount }) => amount))) };
  const party = { Nm: nameOf(creditor.name, creditor.ics) };
  const transactions = debits.map(({ address, ...debit }) => ({
    PmtId: { EndToEndId: bankReference(debit.id) },
    InstdAmt: { '@_Ccy': 'EUR', '#text': decimal(debit.amount) },
    DrctDbtTx: { MndtRltdInf: { MndtId: debit.rum, DtOfSgntr: debit.signedOn } },
    DbtrAgt: agent(debit.bic),
    Dbtr: {
      Nm: nameOf(debit.name, debit.rum),
      PstlAdr: address && {
        StrtNm: sepaText(address.street ?? '', 70) || undefined,
        PstCd: sepaText(address.postalCode ?? '', 16) || undefined,
        TwnNm: sepaText(address.town, 35),
        Ctry: address.country,
      },
    },
    DbtrAcct: { Id: { IBAN: debit.iban } },
    RmtInf: { Ustrd: sepaText(`${debit.invoices.join(' ')} ${creditor.name}`, 140) },
  }));
  return new XMLBuilder({ ignoreAttributes: false, format: true }).build({
    '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
    Document: {
      '@_xmlns': `urn:iso:std:iso:20022:tech:xsd:${format}`,
      CstmrDrctDbtInitn: {
        GrpHdr: {
          MsgId: bankReference(id),
          CreDtTm: createdAt.toISOString().slice(0, 19),
          ...totals,
          InitgPty: party,
        },
        PmtInf: {
          PmtInfId: bankReference(id),
          PmtMtd: 'DD',
          BtchBookg: true,
          ...totals,
          PmtTpInf: { SvcLvl: { Cd: 'SEPA' }, LclInstrm: { Cd: 'CORE' }, SeqTp: 'RCUR' },
          ReqdColltnDt: collectOn,
          Cdtr: party,
          CdtrAcct: { Id: { IBAN: creditor.iban } },
          CdtrAgt: agent(null),
          ChrgBr: 'SLEV',
          CdtrSchmeId: { Id: { PrvtId: { Othr: { Id: creditor.ics, SchmeNm: { Prtry: 'SEPA' } } } } },
          DrctDbtTxInf: transactions,
        },
      },
    },
  });
}
