import type { Reply } from '../../bridge/calls'
import type { PlayView } from '../../bridge/calls/play'
import { LONGEST } from '../../bridge/limits'
import type { Problem } from '../../bridge/problems'
import { keyOf } from '../../domain/clues/spelling'
import type { GameName, Rules } from '../../domain/games'
import { app } from '../app.svelte'
import { Typing, type GuessTaker } from '../board/typing.svelte'
import { call } from '../bridge'
import { sound } from '../sound'
import { Drafts } from './drafts.svelte'
import { computersMove } from './duel/computer.svelte'
import { halfOf, typingSide } from './sides'

type PendingView = Promise<Reply<'openPlay'>>

/** Which rules a game's next board gets, given the one that is shown. */
export interface RuleChoices {
  nextRules(shown?: PlayView): Rules
  dailyRules(shown?: PlayView): Rules
  /** Where its next rules may be a variant that doesn't suit these modes. */
  friendsRules?(mode: 'duel' | 'challenge', shown?: PlayView): Rules
  /** Where a variant lasts only while it is on the board: what of the chosen rules becomes usual. */
  usualRules?(chosen: Rules): Rules
}

/** Refusals which suggest that the play is no longer as it is shown. */
const OUTDATED: Problem['code'][] = ['playOver', 'noSuchPlay', 'alreadyGuessed', 'notYourTurn', 'answerFirst']
/** After these the move may have been saved all the same. */
const UNANSWERED: Problem['code'][] = ['disconnected', 'unexpected']

function rowsIn(view: PlayView | undefined): number {
  return (view?.clues.length ?? 0) + (view?.duel?.half.clues.length ?? 0)
}

function progressOf(view: PlayView | undefined): string {
  return [view?.clues.length, view?.duel?.half.clues.length, view?.duel?.turn, view?.ending?.outcome].join()
}

/** The daily or practice that stands in this place now, or failing that, the game's latest play. */
export async function playInPlace(
  game: GameName,
  place?: Pick<PlayView, 'rules' | 'mode' | 'day'>,
): PendingView {
  const { rules, mode, day } = place ?? {}
  let reply: Reply<'openPlay'> | undefined
  if (rules && day) reply = await call('openDaily', { rules, day: mode === 'archive' ? day : undefined })
  else if (rules && mode === 'practice') reply = await call('openPractice', { rules })
  return reply?.ok ? reply : call('openLatest', { game })
}

/** One game's open play, and the guesses that are typed into it. */
export class Board implements GuessTaker {
  view = $state.raw<PlayView>()
  /** Whether the latest row or result came just now, and so is worth animating and announcing. */
  fresh = $state(false)
  /** Whether the player has edited the draft since a refusal, which leaves nothing to say. */
  hushed = $state(false)
  /** The mode whose choices are shown in place of the play. */
  choosing = $state<'archive' | 'challenge' | 'duel'>()
  helpOpen = $state(false)
  /** The rows, from 1, that the coach's latest reason rests on, and of several boards, which. */
  lit = $state.raw<{ rows: readonly number[]; board?: number }>({ rows: [] })
  /** Takes the next step that the result offers, while it is shown. */
  goOn?: () => void
  /** Gets the play of a pasted challenge code, which may be another game's. */
  onchallenge?: (view: PlayView) => void

  readonly drafts = new Drafts()
  readonly typing: Typing = new Typing(this, this.drafts)
  /** The problem in place of a move's reply, for as long as it is unknown whether the move was saved. */
  private doubt?: Problem

  constructor(
    readonly game: GameName,
    readonly choices: RuleChoices,
  ) {}

  get shape(): PlayView | undefined {
    return this.view
  }

  get isOver(): boolean {
    return this.view?.ending !== undefined
  }

  /** The rules of the board that is shown, or of the one that is being set up. */
  get rules(): Rules {
    const { view, choosing, choices } = this
    if (choosing === 'archive') return choices.dailyRules(view)
    if (choosing === 'duel' && view?.duel && view.hasStock) return view.rules
    if (choosing) return choices.friendsRules?.(choosing, view) ?? choices.nextRules(view)
    return view?.rules ?? choices.nextRules()
  }

  private show(view: PlayView): void {
    if (view.id !== this.view?.id) {
      this.drafts.load(view)
      this.fresh = false
    }
    if (view.id !== this.view?.id || view.clues.length !== this.view.clues.length) this.lit = { rows: [] }
    if (view.ending?.outcome === 'won') app.noteWin(this.game)
    this.view = view
    this.typing.refusal = this.doubt = undefined
    this.hushed = false
  }

  showMove(view: PlayView): void {
    const [isNews, hasGrown] = [
      progressOf(view) !== progressOf(this.view),
      rowsIn(view) !== rowsIn(this.view),
    ]
    this.show(view)
    this.fresh ||= isNews
    if (!isNews) return
    if (!view.ending) return void (hasGrown && this.sound('feedback'))
    this.sound(view.ending.outcome === 'won' ? 'win' : 'loss')
    this.helpOpen = false
    this.drafts.clear()
    this.typing.letRead()
  }

  private sound(tune: Parameters<typeof sound>[0]): void {
    if (app.screen === this.game) sound(tune)
  }

  /** Runs `task` after everything that the player has already asked for. */
  next(task: () => void | Promise<unknown>): void {
    this.typing.next(task)
  }

  /** With `behindChoices`, a page of choices stays in front, with all that was entered on it. */
  open(find: () => PendingView, behindChoices = false): void {
    this.next(async () => {
      const reply = await find()
      if (!reply.ok) return void (app.problem = reply.refusal)
      this.show(reply.value)
      if (!behindChoices) this.choosing = undefined
      this.typing.focus()
    })
  }

  move(make: (view: PlayView) => PendingView): void {
    this.next(async () => {
      const reply = this.view && (await make(this.view))
      if (reply?.ok) this.showMove(reply.value)
      else if (reply) await this.refuse(reply.refusal)
    })
  }

  /** Shows the play as it now is, without taking the focus or the draft. */
  refresh(): void {
    this.next(() => this.catchUp())
  }

  /** Says whether the play had moved on. */
  private async catchUp(): Promise<boolean> {
    const { view: shown, doubt } = this
    if (!shown) return false
    let reply = await call('openPlay', { id: shown.id })
    if (!reply.ok && reply.refusal.code === 'noSuchPlay') reply = await playInPlace(this.game, shown)
    // The computer's move doesn't wait in the queue, and may have come meanwhile.
    if (!reply.ok || this.view !== shown) return false
    this.doubt = undefined
    const view = reply.value
    if (JSON.stringify(view) === JSON.stringify(shown)) return false
    const hasMoved = view.id !== shown.id || progressOf(view) !== progressOf(shown)
    if (hasMoved && app.problem === doubt) app.problem = undefined
    if (this.holdsDraft(view, shown)) this.drafts.clear()
    if (view.id === shown.id) this.showMove(view)
    else this.show(view)
    return hasMoved
  }

  /** Whether the row that was being typed has been played. */
  private holdsDraft(view: PlayView, shown: PlayView): boolean {
    const side = typingSide(shown.duel)
    const played = halfOf(view, side).clues[halfOf(shown, side).clues.length]
    return played !== undefined && keyOf(played.guess) === keyOf(this.drafts.guess.tiles.join(''))
  }

  private async refuse(problem: Problem): Promise<void> {
    if (UNANSWERED.includes(problem.code)) this.doubt = problem
    if ((this.doubt || OUTDATED.includes(problem.code)) && (await this.catchUp())) return
    this.typing.refuse(problem)
  }

  onrefuse(): void {
    this.sound('refusal')
  }

  onedit(): void {
    this.hushed ||= this.typing.refusal !== undefined
    this.sound('key')
  }

  async enter(text: string): Promise<void> {
    const wasOver = this.isOver
    await computersMove(this)
    // Between two people, a guess that was sent twice would count for both.
    if (this.doubt && (await this.catchUp())) return
    if (this.isOver) return wasOver ? this.goOn?.() : undefined
    if (this.drafts.inScratch) this.drafts.moveScratchToGuess()
    else if (this.view) await this.guess(this.view, text)
  }

  private async guess({ id }: PlayView, text: string): Promise<void> {
    const reply = await call('guess', { id, text, typedAtMs: this.drafts.typedAtMs })
    if (!reply.ok) return this.refuse(reply.refusal)
    // A saved guess shows that any fault of the disk is over.
    app.problem = undefined
    this.drafts.clear()
    this.showMove(reply.value)
  }

  /** Text that doesn't suit the board may be a challenge code. */
  async takeText(text: string): Promise<boolean> {
    const reply = await call('openCode', { text: text.slice(0, LONGEST.message) })
    if (reply.ok) this.onchallenge?.(reply.value)
    else if (reply.refusal.code === 'noCode') return false
    else this.typing.refuse(reply.refusal)
    return true
  }
}
