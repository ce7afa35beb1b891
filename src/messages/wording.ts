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

/** Tiles are shown as capitals, unless the capital is another letter's too, as with ß and ς. */
export function capitals(word: string): string {
  return [...word]
    .map((tile) => (tile.toUpperCase().toLowerCase() === tile ? tile.toUpperCase() : tile))
    .join('')
}

/** Both languages group digits alike, and `Intl` is slow to start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}
