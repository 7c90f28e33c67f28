import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { cents, sum, type Cents } from '#contract/money.ts';
import { badAmount, badDate, damagedXml } from '../messages.ts';
import { amountOf, dayOf, labelOf, type Movement } from './cells.ts';

type Node = { [name: string]: Node[] | string | undefined };

const parser = new XMLParser({
  removeNSPrefix: true,
  ignoreAttributes: false,
  parseTagValue: false,
  processEntities: false,
  alwaysCreateTextNode: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

const under = (node: Node, path: string): Node[] =>
  path
    .split('/')
    .reduce((nodes, name) => nodes.flatMap((it) => (Array.isArray(it[name]) ? it[name] : [])), [node]);

const textsOf = (node: Node, ...paths: string[]) =>
  paths
    .flatMap((path) => under(node, path))
    .flatMap(({ '#text': text }) => (typeof text === 'string' && text) || []);

function amountIn(node: Node, rank: number): Cents | undefined {
  const [text] = textsOf(node, 'Amt', 'AmtDtls/TxAmt/Amt');
  const amount = text === undefined ? undefined : amountOf(text.replace(/(\.\d\d)0+$/, '$1'));
  if (text !== undefined && amount === undefined) throw badAmount(rank, text);
  return amount;
}

const wordsOf = (detail: Node) =>
  textsOf(
    detail,
    'RltdPties/Dbtr/Nm',
    'RltdPties/Dbtr/Pty/Nm',
    'RmtInf/Ustrd',
    'RmtInf/Strd/CdtrRefInf/Ref',
    'AddtlTxInf',
    'Refs/EndToEndId',
  ).filter((text) => text !== 'NOTPROVIDED');

/** A batch is read as its transactions, when they add up to it. */
function readEntry(entry: Node, index: number): Movement[] {
  if (textsOf(entry, 'Sts', 'Sts/Cd').some((status) => status !== 'BOOK')) return [];
  const [booked = ''] = textsOf(entry, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm');
  const date = dayOf(booked.slice(0, 10));
  const total = amountIn(entry, index + 1);
  if (!date) throw badDate(index + 1, booked);
  if (total === undefined) throw badAmount(index + 1, '');
  const sign = textsOf(entry, 'CdtDbtInd')[0] === 'CRDT' ? 1 : -1;
  const currency = under(entry, 'Amt')[0]?.['@_Ccy'];
  const details = under(entry, 'NtryDtls/TxDtls');
  const amounts = details.map((detail) => amountIn(detail, index + 1) ?? cents(0));
  const parts =
    details.length > 1 && sum(amounts) === total
      ? details.map((detail, rank) => ({ details: [detail], amount: amounts[rank] ?? 0 }))
      : [{ details, amount: total }];
  return parts.map(({ details: [detail = {}], amount }) => {
    const [reference] = textsOf(detail, 'Refs/EndToEndId');
    const [reason] = textsOf(detail, 'RtrInf/Rsn/Cd');
    return {
      date,
      amount: cents(sign * amount),
      currency: typeof currency === 'string' ? currency : 'EUR',
      label: labelOf(
        ...(parts.length === details.length ? wordsOf(detail) : []),
        ...textsOf(entry, 'AddtlNtryInf'),
      ),
      returned: reference && reason ? { reference, reason } : undefined,
    };
  });
}

export function readCamt(text: string): Movement[] {
  if (XMLValidator.validate(text.trim()) !== true) throw damagedXml();
  return under(parser.parse(text) as Node, 'Document/BkToCstmrStmt/Stmt/Ntry').flatMap(readEntry);
}
