import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { secretsIn } from '../domain/clues/boards'
import { gameOf, seriesOf, type Rules } from '../domain/games'
import type { Definition, Lettering, Lists, Stock } from '../domain/games/contract'
import { isBundled, manifestOf, type BundledList } from '../domain/lists/bundled'
import { ownStock } from '../domain/lists/own-list'
import { wordStock } from '../domain/lists/word-list'
import type { Puzzle } from '../domain/play/play'
import type { Challenge } from '../domain/sharing/challenge-code'
import type { OwnList } from './store/lists'

function definitionsIn(lines: string[], language: string | undefined): Map<string, Definition> {
  const rows = lines.map((line) => line.split('\t') as [string, Definition['partOfSpeech'], string])
  return new Map(rows.map(([word, partOfSpeech, text]) => [word, { partOfSpeech, text, language }]))
}

function weightsIn(lines: string[]): Map<string, number> {
  const rows = lines.map((line) => line.split(/\s/))
  return new Map(rows.flatMap(([weight, ...words]) => words.map((word) => [word, Number(weight)])))
}

/** The familiar words, the weights and the definitions are read when they are first needed. */
export function readBundledList(resources: string, list: BundledList): Stock {
  const manifest = manifestOf(list)
  const lines = (file: string): string[] =>
    readFileSync(join(resources, 'words', list, file), 'utf8')
      .trimEnd()
      .split(/\r?\n/)
  let familiar: string[] | undefined
  let weights: Map<string, number> | undefined
  let definitions: Map<string, Definition> | undefined
  return wordStock({
    ...{ answers: lines('answers.txt'), accepted: lines('guesses.txt'), nounsOnly: manifest?.nounsOnly },
    get familiar() {
      return (familiar ??= lines('familiar.txt'))
    },
    get weights() {
      return (weights ??= weightsIn(lines('weights.tsv')))
    },
    get practice() {
      return manifest?.practice === 'familiar' ? this.familiar : this.answers
    },
    definitionOf: (word) =>
      (definitions ??= definitionsIn(lines('definitions.tsv'), manifest?.language)).get(word),
  })
}

function remembered<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make()
  cache.set(key, value)
  return value
}

/** The word lists, bundled and own. Each is loaded when it is first needed. */
export class WordLists implements Lists {
  private readonly lists = new Map<string, Stock | undefined>()
  private readonly stocks = new Map<string, Stock | undefined>()

  constructor(
    private readonly resources: string,
    private readonly findOwn: (id: string) => OwnList | undefined = () => undefined,
  ) {}

  bundled(list: BundledList): Stock {
    return readBundledList(this.resources, list)
  }

  private own(id: string): Stock | undefined {
    const own = this.findOwn(id)
    return (
      own &&
      ownStock({ ...own.extras, words: own.words }, own.bundled ? this.bundled(own.bundled).accepted : [])
    )
  }

  list(id: string): Stock | undefined {
    return remembered(this.lists, id, () => (isBundled(id) ? this.bundled(id) : this.own(id)))
  }

  /** `undefined` if the rules name a list that isn't here. */
  stock(rules: Rules): Stock | undefined {
    return remembered(this.stocks, seriesOf(rules), () => gameOf(rules).stock(rules, this))
  }

  /** A play whose secret was edited out of its own list goes on as if the list weren't here, so that it can be won. */
  stockFor({ rules, secret }: Pick<Puzzle, 'rules' | 'secret'>): Stock | undefined {
    const stock = this.stock(rules)
    const isOwn = stock?.spellingOf !== undefined
    return isOwn && !secretsIn(secret).every((one) => stock.lookUp(one)) ? undefined : stock
  }

  /** That of the play's list, or else what its challenge code has said of that list. */
  letteringFor(puzzle: Challenge): Lettering {
    const { rules, secret, writing } = puzzle
    return this.stockFor(puzzle) ?? gameOf(rules).letteringWithoutList?.(secret, writing) ?? { keys: [] }
  }

  /** With all that a friend needs to play it without the list. */
  challengeOf(puzzle: Challenge): Challenge {
    const { rules, secret, writing = this.stockFor(puzzle)?.writingOf?.(secret) } = puzzle
    return { rules, secret, writing }
  }

  /** For when the player's lists have changed. */
  forget(): void {
    for (const cache of [this.lists, this.stocks]) cache.clear()
  }
}
