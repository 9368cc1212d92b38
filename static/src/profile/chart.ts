const STEPS = [10, 25, 50, 100, 200, 500];
const MOST_BANDS = 4;

/** Round ratings to rule a chart at, lowest first, of which the outer two enclose every rating. */
export function ticksFor(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((size) => (high - low) / size <= MOST_BANDS) ?? 1000;
  const first = Math.floor(low / step);
  const bands = Math.max(Math.ceil(high / step) - first, 1);
  return Array.from({ length: bands + 1 }, (_, index) => (first + index) * step);
}
