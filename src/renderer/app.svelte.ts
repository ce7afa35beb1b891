import type { Component } from 'svelte'
import { MediaQuery } from 'svelte/reactivity'
import type { CallName, Input, Output } from '../bridge/calls'
import type { Problem } from '../bridge/problems'
import type { Notices } from '../bridge/calls/backup'
import type { Settings } from '../bridge/schemas'
import type { Welcome } from '../bridge/calls/app'
import type { ListView } from '../bridge/calls/lists'
import type { Count } from '../domain/clues/marks'
import type { Day } from '../domain/days'
import { type GameName, type Rules } from '../domain/games'
import { strictnessOf } from '../domain/clues/strictness'
import { MESSAGES } from '../messages'
import { countName, describeRules } from '../messages/describe'
import { languageOf } from '../messages/language'
import { capitals } from '../messages/wording'
import { call, on } from './bridge'
import { memory } from './memory'

export type Screen = GameName | 'today' | 'coach' | 'stats' | 'settings'

type Loader<Props extends object> = () => Promise<{ default: Component<Props> }>

/** A page gets no event when the time zone changes, and a running Node never learns of it. */
const ZONE_CHECK_MS = 3000

const minutesEastOfUtc = (): number => -Math.round(new Date().getTimezoneOffset())

const systemIsDark = new MediaQuery('prefers-color-scheme: dark')

/** What every screen shares. */
class AppState {
  /** Missing when the history couldn't be opened; `problem` then says why. */
  private welcome = $state.raw<Welcome>()
  screen = $state<Screen>('today')
  /** Where the player is within a screen that is no game's. It is part of the address. */
  place = $state('')
  dialog = $state.raw<{ load: Loader<object>; props: object }>()
  problem = $state.raw<Problem>()
  notices = $state.raw<Notices>({})
  today = $state<Day>('')
  /** How far the services' clock is ahead of the page's. */
  clockLeadMs = 0
  private reportedZone?: number
  private changesMade = 0

  readonly language = $derived(languageOf(this.welcome?.settings.language ?? 'system', navigator.language))
  readonly text = $derived(MESSAGES[this.language])

  get started(): boolean {
    return this.welcome !== undefined
  }

  get facts(): Welcome {
    if (!this.welcome) throw new Error('No screen is shown before the app has started')
    return this.welcome
  }

  get settings(): Settings {
    return this.facts.settings
  }

  get theme(): 'day' | 'night' {
    const chosen = this.welcome?.settings.theme ?? 'system'
    if (chosen !== 'system') return chosen
    return systemIsDark.current ? 'night' : 'day'
  }

  /** The player's own lists, less the deleted ones. */
  get lists(): ListView[] {
    return this.facts.lists.filter(({ size }) => size > 0)
  }

  rulesName(rules: Rules): string {
    return describeRules(this.text, rules, this.facts.lists)
  }

  /** A word of a play in the capitals of its list's language, which in Turkish makes İ of i. */
  capitals(word: string, rules: Rules): string {
    return capitals(word, this.facts.lists.find(({ id }) => 'list' in rules && id === rules.list)?.language)
  }

  /** With the strictness too, unless it is the normal one. */
  fullRulesName(rules: Rules): string {
    const strictness = strictnessOf(rules)
    return (
      this.rulesName(rules) + (strictness === 'normal' ? '' : ` · ${this.text.names.strictness[strictness]}`)
    )
  }

  countName(count: Count): string {
    return countName(this.text, count, this.settings.shortCounts)
  }

  /** The game with its rules, as in “Words · Korean”. */
  titleOf(rules: Rules, rulesName = this.rulesName(rules)): string {
    return `${this.text.games[rules.game].name} · ${rulesName}`
  }

  /** Until their first win, a player is shown how a game goes. */
  isNewTo(game: GameName): boolean {
    return !this.facts.won.includes(game)
  }

  noteWin(game: GameName): void {
    if (this.isNewTo(game)) this.welcome = { ...this.facts, won: [...this.facts.won, game] }
  }

  /** Shows a dialog, whose code loads only now. */
  open<Props extends object>(load: Loader<Props>, props: NoInfer<Props>): void {
    this.dialog = { load: load as Loader<object>, props }
  }

  /** Makes a call, and shows its problem if it has one. */
  async ask<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name> | undefined> {
    const reply = await call(name, input)
    if (reply.ok) return reply.value
    if (reply.refusal.code !== 'cancelled') this.problem = reply.refusal
  }

  /** Loads the settings and lists. */
  async start(): Promise<void> {
    const [welcome] = await Promise.all([this.ask('welcome', {}), this.tick()])
    if (!this.welcome) Object.assign(memory, welcome?.memory)
    this.welcome = welcome ?? this.welcome
  }

  /** Keeps up with the day, the notices, and what others make of the settings and lists. */
  follow(): void {
    on('changed', () => this.reload())
    on('connected', () => this.tick())
    on('newDay', () => this.tick())
    on('notices', (notices) => (this.notices = notices))
    addEventListener('focus', () => this.tick())
    setInterval(() => minutesEastOfUtc() === this.reportedZone || this.tick(), ZONE_CHECK_MS)
  }

  /** The player didn't ask for this, so a problem isn't shown, and a choice that they made meanwhile stands. */
  private async reload(): Promise<void> {
    const { changesMade } = this
    const reply = await call('welcome', {})
    if (!reply.ok || !this.welcome) return
    if (changesMade !== this.changesMade) return this.reload()
    const { settings, lists, won } = reply.value
    const fresh = { ...this.welcome, settings, lists, won }
    if (JSON.stringify(fresh) !== JSON.stringify(this.welcome)) this.welcome = fresh
  }

  async tick(): Promise<void> {
    const zone = minutesEastOfUtc()
    const reply = await call('tick', { minutesEastOfUtc: zone })
    if (!reply.ok) return
    this.reportedZone = zone
    this.today = reply.value.today
    this.clockLeadMs = reply.value.nowMs - Date.now()
    this.notices = reply.value.notices
  }

  /** Shows the change at once. If it can't be saved, it lasts until the app closes. */
  async change(changes: Partial<Settings>, byApp?: true): Promise<void> {
    this.welcome = { ...this.facts, settings: { ...this.settings, ...changes } }
    this.changesMade++
    await this.ask('saveSettings', { changes, byApp })
  }
}

export const app = new AppState()
