export const BUNDLED_LISTS = ['en', 'ko'] as const
export type BundledList = (typeof BUNDLED_LISTS)[number]

export function isBundled(list: string): list is BundledList {
  return BUNDLED_LISTS.some((name) => name === list)
}
