import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Definition } from '../bridge/views'
import { digitsOf, numberStock } from '../domain/games/baseball/numbers'
import type { Stock } from '../domain/games/contract'
import type { Puzzle } from '../domain/play/play'
import { seriesOf, type Rules } from '../domain/games'
import { isBundled, type BundledList } from '../domain/lists/bundled'
import { keysAround, keysFor } from '../domain/lists/keys'
import { wordStock, type WordList } from '../domain/lists/word-list'
import type { OwnList } from './store/lists'

function remembered<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make()
  cache.set(key, value)
  return value
}

/** The word lists, bundled and own. Each is loaded when it is first needed. */
export class WordLists {
  private readonly lists = new Map<string, WordList | undefined>()
  private readonly stocks = new Map<string, Stock | undefined>()
  private readonly keyboards = new Map<string, string[][]>()

  constructor(
    private readonly resources: string,
    private readonly findOwn: (id: string) => OwnList | undefined = () => undefined,
  ) {}

  private lines(list: BundledList, file: string): string[] {
    return readFileSync(join(this.resources, 'words', list, file), 'utf8')
      .trimEnd()
      .split(/\r?\n/)
  }

  bundled(list: BundledList): WordList {
    return { answers: this.lines(list, 'answers.txt'), guesses: this.lines(list, 'guesses.txt') }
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
    return remembered(this.stocks, seriesOf(rules), () => {
      if (rules.game === 'baseball') return numberStock(rules)
      const list = this.list(rules.list)
      return list && wordStock(list)
    })
  }

  keys({ rules, secret }: Puzzle): string[][] {
    if (rules.game === 'baseball') return [digitsOf(rules)]
    const list = this.list(rules.list)
    return list ? remembered(this.keyboards, rules.list, () => keysFor(list.answers)) : keysAround(secret)
  }

  definition(word: string): Definition | undefined {
    const line = this.lines('en', 'definitions.tsv').find((entry) => entry.startsWith(`${word}\t`))
    const [, partOfSpeech, text] = line?.split('\t') ?? []
    return line ? { partOfSpeech: partOfSpeech as Definition['partOfSpeech'], text } : undefined
  }

  /** For when the player's lists have changed. */
  forget(): void {
    for (const cache of [this.lists, this.stocks, this.keyboards]) cache.clear()
  }
}
