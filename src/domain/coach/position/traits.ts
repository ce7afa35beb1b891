import type { Feedback } from '../../clues/marks'
import type { Rules } from '../../games'

export interface SearchSettings {
  widths: readonly number[]
  crowding: number
  symmetric: boolean
}

const TRAITS = {
  baseball: {
    feedback: 'count',
    search: { widths: [1, 3, 10, 30, 100, Infinity], crowding: 0.42, symmetric: true },
  },
  word: {
    feedback: 'marks',
    search: { widths: [1, 10, 40, 200, Infinity], crowding: 0.12, symmetric: false },
  },
} as const

export function traitsOf(rules: Rules): { feedback: Feedback['kind']; search: SearchSettings } {
  return TRAITS[rules.game]
}
