/* The commonest rows. Their order: signed out, parent, other parent, nanny, other nanny, admin, other admin. */

export const forAnyone = (status) => [status, status, status, status, status, status, status];
export const forSignedIn = (status) => [401, status, status, status, status, status, status];
/** Each admin acts on their own centre. */
export const forAdmins = (status) => [401, 403, 403, 403, 403, status, status];
/** The call names a record, which another centre's admin must not find. */
export const forOwnAdmin = (status) => [401, 403, 403, 403, 403, status, 404];
export const forChildsStaff = (status) => [401, 403, 403, status, 404, status, 404];
export const forChildsPeople = (status) => [401, status, 404, status, 404, status, 404];
