import { percentile } from '../measure'

export function median(values: number[]): number {
  return percentile(values, 50)
}

/** Measures two things in turn, and swaps their order each time, so that a noisy moment hits both alike. */
export async function inPairs<Subject, Value>(
  count: number,
  [first, second]: [Subject, Subject],
  measure: (subject: Subject) => Promise<Value>,
): Promise<[Value, Value][]> {
  const pairs: [Value, Value][] = []
  for (let round = 0; round < count; round++) {
    const isSwapped = round % 2 === 1
    const [early, late] = [
      await measure(isSwapped ? second : first),
      await measure(isSwapped ? first : second),
    ]
    pairs.push(isSwapped ? [late, early] : [early, late])
  }
  return pairs
}

export function printFigure(name: string, figure: string, target?: { text: string; isMet: boolean }): void {
  const verdict = target ? `${target.isMet ? 'meets' : 'MISSES'} ${target.text}` : ''
  console.log(`  ${name.padEnd(44)}${figure.padEnd(50)}${verdict}`.trimEnd())
}

/** The median of the pairs' ratios, beside each side's median. */
export function printRatio(name: string, pairs: [number, number][], unit: string, most?: number): void {
  const ratio = median(pairs.map(([one, other]) => one / other))
  const sides = [0, 1].map((side) => `${median(pairs.map((pair) => pair[side])).toFixed(1)} ${unit}`)
  const target = most ? { text: `at most ${most}`, isMet: ratio <= most } : undefined
  printFigure(name, `${sides.join(' against ')}, ratio ${ratio.toFixed(2)}`, target)
}
