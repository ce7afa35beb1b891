import type * as en from '../en'
import { duration } from '../numbers'

export const dates: typeof en.dates = {
  day: (day) => `${dates.month(day)} ${Number(day.slice(8))}일`,
  month: (day) => `${day.slice(0, 4)}년 ${dates.shortMonth(day)}`,
  shortMonth: (day) => `${Number(day.slice(5, 7))}월`,
  weekdays: ['일', '월', '화', '수', '목', '금', '토'],
  duration: (seconds) => duration(seconds, ['일', '시간', '분', '초']),
}
