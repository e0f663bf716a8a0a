export const T = {
  layouts: 1000,
  closed: 0.05,
  reach: 0.05,
  endSteps: 1_000_000,
  window: 0.88,
  inner: 8,
  most: 20,
  trap: 0.9,
  progress: 0.052,
  second: 0.2,
};
