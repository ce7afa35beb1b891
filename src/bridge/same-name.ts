import type { Outcome } from '../domain/play/modes'
import type { PairRecord } from './calls/stats'

let collator: Intl.Collator | undefined

/** People's names that differ only in case or spacing would read alike on the screen. */
export function isSameName(one: string, other: string): boolean {
  // It is slow to make, so a start doesn't.
  collator ??= new Intl.Collator('en', { sensitivity: 'accent' })
  const [first, second] = [one, other].map((name) => name.trim().replace(/\s+/g, ' '))
  return collator.compare(first, second) === 0
}

/** That of these two people, whoever sits where. */
export function recordOfPair(
  records: readonly PairRecord[],
  one: string,
  other: string,
): PairRecord | undefined {
  const areSeated = ({ player, name }: PairRecord, first: string, second: string): boolean =>
    isSameName(player, first) && isSameName(name, second)
  return records.find((record) => areSeated(record, one, other) || areSeated(record, other, one))
}

/** A pair's record from the side of one of them. */
export function seenBy(person: string, record: PairRecord | undefined): Record<Outcome, number> {
  const { player = person, won = 0, drawn = 0, lost = 0 } = record ?? {}
  return isSameName(player, person) ? { won, drawn, lost } : { won: lost, drawn, lost: won }
}
