export default {
  name: 'Vos prénom et nom',
  mustAgree: 'Cochez cette case pour signer.',
};
