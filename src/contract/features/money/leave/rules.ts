export const leaveStatuses = ['requested', 'accepted', 'declined', 'cancelled'] as const;

export const leavePath = '/bookings/leave';
