import { dayOf } from '../../domain/days'
import type * as en from '../en'
import { duration } from '../numbers'
import { capitals } from '../wording'

const PARTICLES = { 이: '가', 을: '를', 은: '는' } as const

/** Digits, Latin letters and jamo whose Korean names end in a consonant: 일, 엘, 기역. */
const ENDS_IN_CONSONANT = /[013678LMNRㄱ-ㅎ]$/

/** A tile, followed by the form of the particle that suits its name. */
export function tileWith(tile: string, particle: keyof typeof PARTICLES): string {
  const shown = capitals(tile)
  return shown + (ENDS_IN_CONSONANT.test(shown) ? particle : PARTICLES[particle])
}

export const tiles = (all: readonly string[]): string => all.map((word) => capitals(word)).join(', ')
export const rowsNamed = (rows: readonly number[]): string => `${rows.join(', ')}번 줄`

export function nth(place: number): string {
  return `${['첫', '두', '세', '네', '다섯', '여섯', '일곱', '여덟'][place - 1] ?? place} 번째`
}

export const dates: typeof en.dates = {
  day: (day) => `${dates.month(day)} ${Number(day.slice(8))}일`,
  moment: (at) => `${dates.day(dayOf(at))} ${at.slice(11, 16)}`,
  month: (day) => `${day.slice(0, 4)}년 ${dates.shortMonth(day)}`,
  shortMonth: (day) => `${Number(day.slice(5, 7))}월`,
  weekdays: ['일', '월', '화', '수', '목', '금', '토'],
  duration: (seconds) => duration(seconds, ['일', '시간', '분', '초']),
}
