export const feeKinds = ['once', 'monthly', 'per_day', 'per_meal', 'percent'] as const;
export type FeeKind = (typeof feeKinds)[number];

export const feeLimits = { fees: 50, prices: 60, targets: 500 };
