/** People's names that differ only in case would read alike on the screen. */
export function isSameName(one: string, other: string): boolean {
  return one.trim().localeCompare(other.trim(), 'en', { sensitivity: 'accent' }) === 0
}
