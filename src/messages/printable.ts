/** What a terminal would obey instead of showing: controls, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** The escapes are JSON's, so JSON keeps its meaning. Line breaks are escaped too, unless they are `kept`. */
export function printable(text: string, kept = ''): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return text.replace(UNPRINTABLE, (unit) => (kept.includes(unit) ? unit : escaped(unit)))
}
