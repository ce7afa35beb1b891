import { gameOf, seriesOf, type Rules } from '../domain/games'
import type { Lettering, Lists, Stock } from '../domain/games/contract'
import { isBundled, type BundledList } from '../domain/lists/bundled'
import { ownStock } from '../domain/lists/own-list'
import type { Puzzle } from '../domain/play/play'
import type { Challenge } from '../domain/sharing/challenge-code'
import { readBundledList } from './bundled-lists'
import type { OwnList } from './store/lists'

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
    return isOwn && !stock.lookUp(secret) ? undefined : stock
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
