import type fr from './fr.ts';

export default {
  title: 'Document to sign',
  missing: 'This document was withdrawn, or is not for you.',
  text: "The document's text",
  pdf: 'Download the PDF',
  sealed: 'Download the signed copy',
  signatures: 'Signatures',
  signedOn: (day) => `Signed on ${day}`,
  onPaperOn: (day) => `Signed on paper on ${day}`,
  awaited: 'Awaited',
  noAccount: 'No account: invite this parent, or record their signature on paper.',
  complete: 'Everyone has signed.',
  yours: 'Your signature',
  sign: 'Sign',
  signed: 'Signature saved.',
  paper: 'Signed on paper',
  paperDay: 'Date of the signature',
  withdraw: 'Withdraw',
  withdrawTitle: 'Withdraw this document?',
  withdrawHint: 'The signatures already given will no longer count. You can then send a new version.',
  withdrawn: 'Document withdrawn.',
  hash: 'SHA-256 hash',
  outdated:
    'The contract has changed since this was sent. An admin has to withdraw this document, then send it again.',
  paperHint: 'A signature that is recorded is final.',
} satisfies typeof fr;
