const NONE = '–'

export function percent(rate: number | null): string {
  return rate === null ? NONE : `${Math.round(rate * 100)}%`
}

export function mean(value: number | null | undefined): string {
  return value?.toFixed(2) ?? NONE
}
