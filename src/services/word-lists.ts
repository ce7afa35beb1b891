import { gameOf, seriesOf, type Rules } from '../domain/games'
import type { Stock } from '../domain/games/contract'
import { isBundled, type BundledList } from '../domain/lists/bundled'
import type { Lists, WordList } from '../domain/lists/word-list'
import { readBundledList } from './bundled-lists'
import type { OwnList } from './store/lists'

function remembered<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make()
  cache.set(key, value)
  return value
}

/** The word lists, bundled and own. Each is loaded when it is first needed. */
export class WordLists implements Lists {
  private readonly lists = new Map<string, WordList | undefined>()
  private readonly stocks = new Map<string, Stock | undefined>()

  constructor(
    private readonly resources: string,
    private readonly findOwn: (id: string) => OwnList | undefined = () => undefined,
  ) {}

  bundled(list: BundledList): WordList {
    return readBundledList(this.resources, list)
  }

  private own(id: string): WordList | undefined {
    const own = this.findOwn(id)
    if (!own?.bundled) return own && { answers: own.words, guesses: own.words }
    return { answers: own.words, guesses: [...new Set([...own.words, ...this.bundled(own.bundled).guesses])] }
  }

  list(id: string): WordList | undefined {
    return remembered(this.lists, id, () => (isBundled(id) ? this.bundled(id) : this.own(id)))
  }

  /** `undefined` if the rules name a list that isn't here. */
  stock(rules: Rules): Stock | undefined {
    return remembered(this.stocks, seriesOf(rules), () => gameOf(rules).stock(rules, this))
  }

  /** For when the player's lists have changed. */
  forget(): void {
    for (const cache of [this.lists, this.stocks]) cache.clear()
  }
}
