import { getContext, setContext } from 'svelte'
import { inCapitalsOf } from '../../messages/describe'
import { capitals } from '../../messages/wording'

const KEY = Symbol('The language of the tiles')

export function setTileLanguage(language: () => string | undefined): void {
  setContext(KEY, language)
}

/** Shows tiles as the capitals of the surrounding board's language. */
export function tileCapitals(): (tile: string) => string {
  const language = getContext<(() => string | undefined) | undefined>(KEY)
  return (tile) => capitals(tile, language?.())
}

/** Readies a reason or a lesson for being worded on the surrounding board. */
export function saidInCapitals(): <Said>(said: Said) => Said {
  const language = getContext<(() => string | undefined) | undefined>(KEY)
  return (said) => inCapitalsOf(language?.(), said)
}
