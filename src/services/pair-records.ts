import type { PairRecord } from '../bridge/calls/stats'
import { isSameName, recordOfPair } from '../bridge/same-name'
import { outcomeOf, type Play } from '../domain/play/play'

const OTHER_SIDES = { won: 'lost', drawn: 'drawn', lost: 'won' } as const

/** Adds up the finished duels between people, which come latest first. The most played pair is first. */
export function pairRecords(duels: readonly Play[]): PairRecord[] {
  const records: PairRecord[] = []
  for (const play of duels) {
    const [{ rival, playersName: player = '', rivalBegins } = {}, outcome] = [play.duel, outcomeOf(play)]
    if (rival?.kind !== 'person' || !outcome) continue
    const latest = { id: play.id, beginner: rivalBegins ? rival.name : player }
    const known = recordOfPair(records, player, rival.name)
    const record = known ?? { player, name: rival.name, won: 0, drawn: 0, lost: 0, latest }
    record[isSameName(record.player, player) ? outcome : OTHER_SIDES[outcome]]++
    if (!known) records.push(record)
  }
  const played = ({ won, drawn, lost }: PairRecord): number => won + drawn + lost
  return records.sort((one, other) => played(other) - played(one))
}
