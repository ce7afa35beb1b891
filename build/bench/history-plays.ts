import { closeSync, openSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { numberStock } from '../../src/domain/games/baseball/numbers'
import { addDays, dayNumber, firstOfMonth, momentAt, type Day } from '../../src/domain/days'
import type { Stock } from '../../src/domain/games/contract'
import type { Play } from '../../src/domain/play/play'
import { type Rules } from '../../src/domain/games'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { dailySecret, type Chance } from '../../src/domain/play/selector'
import { wordStock } from '../../src/domain/lists/word-list'
import { BACKUP } from '../../src/services/backup/format'
import { toRecord } from '../../src/domain/play/record'
import { Clock } from '../../src/services/clock'
import { WordLists } from '../../src/services/word-lists'
import { SOURCE_FACTS } from '../../src/domain/other-results/sources'
import { CHAT_FORMS, resultOf, shareText } from '../../src/testing/chats'
import { seededChance } from './measure'

interface Series {
  rules: Rules
  stock: Stock
}

const RESOURCES = fileURLToPath(new URL('../../resources', import.meta.url))
const MOST_DAYS = 3650
const SEOUL = 9 * 60
/** The first series are those whose daily the player never misses. */
const DAILIES = 2

function playedSeries(): Series[] {
  const wordLists = new WordLists(RESOURCES)
  const [english, korean] = (['en', 'ko'] as const).map((list): Series => ({
    rules: { game: 'word', list, strictness: 'normal' },
    stock: wordStock(wordLists.bundled(list)),
  }))
  const [classic, longer] = [CLASSIC, { ...CLASSIC, digits: 4, zero: true } as const].map((rules) => ({
    rules,
    stock: numberStock(rules),
  }))
  return [english, classic, english, classic, korean, longer]
}

function uuid(chance: Chance): string {
  const hex = Array.from({ length: 32 }, () => chance(16).toString(16)).join('')
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}

/** About one play in eight is lost. */
function guessesAt(secret: string, { rules, stock }: Series, chance: Chance): Partial<Play> {
  const misses = new Set<string>()
  const won = chance(8) > 0
  const count = won ? 1 + chance(3) + chance(3) : 6
  while (misses.size < count) {
    misses.add(stock.answers[chance(stock.answers.length)])
    misses.delete(secret)
  }
  if (won) return { guesses: [...misses, secret] }
  return { guesses: [...misses], gaveUp: rules.game === 'baseball' || undefined }
}

function playOn(day: Day, slot: number, all: Series[], chance: Chance): Play {
  const series = all[slot < DAILIES ? slot : chance(all.length)]
  const { answers, dailies } = series.stock
  const daily = slot < DAILIES && dailies
  const secret = daily ? dailySecret(daily, day) : answers[chance(answers.length)]
  const startMs = Date.parse(day) + slot * 300_000
  return {
    ...{ id: uuid(chance), rules: series.rules, secret, guesses: [] },
    ...(daily ? { mode: 'daily', day } : { mode: chance(20) ? 'practice' : 'challenge' }),
    ...guessesAt(secret, series, chance),
    startedAt: momentAt(startMs, SEOUL),
    finishedAt: momentAt(startMs + 20_000 + chance(240_000), SEOUL),
    hints: chance(15) ? undefined : 1,
  }
}

/** A backup of `count` finished plays, over at most ten years that end yesterday. */
export function writeBackup(path: string, count: number): void {
  const chance = seededChance()
  const [all, today] = [playedSeries(), new Clock().today()]
  const perDay = Math.max(4, Math.ceil(count / MOST_DAYS))
  const file = openSync(path, 'w')
  writeFileSync(file, `${JSON.stringify(BACKUP).slice(0, -1)},"plays":[`)
  for (let index = 0; index < count; index++) {
    const day = addDays(today, Math.floor(index / perDay) - Math.ceil(count / perDay))
    const record = toRecord(playOn(day, index % perDay, all, chance))
    writeFileSync(file, `${index ? ',' : ''}\n${JSON.stringify(record)}`)
  }
  writeFileSync(file, '\n]}\n')
  closeSync(file)
}

/** Everybody shares a result each day. The last day ends a month, so that the latest table is a full one. */
export function writeChat(path: string, people: string[], days: number): void {
  const [chance, today] = [seededChance(), new Clock().today()]
  const last = dayNumber(firstOfMonth(today)) - 1 - dayNumber(SOURCE_FACTS.wordle.firstDay)
  const messages = Array.from({ length: people.length * days }, (_, index) => ({
    from: people[index % people.length],
    text: shareText(
      resultOf(last - Math.floor(index / people.length), chance(16) ? 2 + chance(3) + chance(3) : null),
    ),
  }))
  writeFileSync(path, CHAT_FORMS.whatsAppAndroid(messages))
}
