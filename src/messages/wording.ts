import { hasDotlessI, isMark } from '../domain/clues/spelling'

/** A sentence for every code of `Coded`. Leaving one out is a type error. */
export type Wording<Coded extends { code: string }> = {
  [Code in Coded['code']]: string | ((coded: Coded & { code: Code }) => string)
}

export function worded<Coded extends { code: string }>(wording: Wording<Coded>): (coded: Coded) => string {
  return (coded) => {
    const entry = wording[coded.code as Coded['code']]
    return typeof entry === 'string' ? entry : entry(coded)
  }
}

/** Unicode gives Georgian capitals that nobody writes. */
const GEORGIAN = /\p{sc=Georgian}/u

function capital(letter: string): string {
  const upper = letter.toUpperCase()
  return upper.toLowerCase() === letter && !GEORGIAN.test(letter) ? upper : letter
}

/** Tiles are shown as capitals, unless the capital is another letter's too, as with ß. A lone mark sits on a ring. */
export function capitals(word: string, language?: string): string {
  if (isMark(word)) return `◌${word}`
  const dotted = hasDotlessI(language) ? word.replaceAll('i', 'İ').replaceAll('ı', 'I') : word
  return [...dotted].map(capital).join('')
}

/** Both languages group digits alike, and `Intl` is slow to start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}
