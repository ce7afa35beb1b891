<script lang="ts" module>
  import type { OtherGame } from '../../../bridge/calls/app'
  import type { PlayView } from '../../../bridge/calls/play'
  import { MOST_JUDGED } from '../../../bridge/limits'
  import type { Problem } from '../../../bridge/problems'
  import type { Clue } from '../../../domain/clues/marks'
  import type { Day } from '../../../domain/days'
  import type { Rules } from '../../../domain/games'
  import { accept, refuse, type Result } from '../../../domain/result'
  import { call } from '../../bridge'
  import { remember } from '../../memory'
  import { halfOf, nameOf, sidesOf } from '../../play/sides'
  import { analyse, type PlayPlace } from '../places.svelte'
  import { Analysis, type Subject } from './analysis.svelte'

  /** A play has its view, and a kept game its day. */
  type Opening = Promise<Result<{ analysis: Analysis; view?: PlayView; keptFor?: Day }, Problem>>

  async function opened(rules: Rules, clues: Clue[], subject: Omit<Subject, 'board' | 'game'>): Opening {
    const [shape, game] = await Promise.all([
      call('boardFor', { rules }),
      call('replayLine', { rules, clues: clues.slice(0, MOST_JUDGED) }),
    ])
    if (!shape.ok) return shape
    return game.ok
      ? accept({ analysis: new Analysis({ ...subject, board: shape.value.board, game: game.value }) })
      : game
  }

  async function openOther(other: OtherGame): Opening {
    const { rules, clues = [], ...known } = other
    const reply = await opened(rules, clues, {
      ...known,
      onedit: (clues) => remember('elsewhere', { ...other, clues }),
    })
    if (reply.ok) reply.value.analysis.select(Infinity)
    return reply
  }

  async function openStored(place: PlayPlace): Opening {
    const kept = await call('keptGame', { id: place.id })
    if (!kept.ok) return kept
    if (!kept.value) return openPlay(place)
    const { rules, clues, secret, day } = kept.value
    const reply = await opened(rules, clues, { secret })
    return reply.ok ? accept({ ...reply.value, keptFor: day }) : reply
  }

  async function openPlay({ id, side }: PlayPlace): Opening {
    const play = await call('openPlay', { id })
    if (!play.ok) return play
    const view = play.value
    if (!view.ending || !view.hasStock) return refuse({ code: view.ending ? 'listGone' : 'notFinished' })
    const isRivals = side === 'rival' && view.duel !== undefined
    const secret = isRivals ? view.duel?.secret : view.ending.secret
    const { clues } = halfOf(view, isRivals ? 'rival' : 'player')
    const reply = await opened(view.rules, clues, { secret, isRivals, helped: view.helped && !isRivals })
    return reply.ok ? accept({ ...reply.value, view }) : reply
  }

  async function openAt(place: PlayPlace): Opening {
    const { id, side, turn } = place
    const [reply, known] = await Promise.all([openStored(place), call('knownReviews', { ids: [id] })])
    if (!reply.ok) return reply
    const start = turn ?? (known.ok && side === 'player' ? known.value[id]?.turningPoint : undefined)
    if (typeof start === 'number') reply.value.analysis.select(start)
    const problem = side === 'coach' ? await reply.value.analysis.showCoachsGame() : undefined
    return problem ? refuse(problem) : reply
  }
</script>

<script lang="ts">
  import { app } from '../../app.svelte'
  import AnalysisBoard from './AnalysisBoard.svelte'
  import RemoveKept from './RemoveKept.svelte'
  import Start from './Start.svelte'

  /* Opens the analysis board on a play of the history, or on a game from elsewhere, kept or not. */

  const { subject }: { subject: PlayPlace | OtherGame } = $props()

  const { analysis: text, dates, names } = $derived(app.text)
  const shownSide = $derived('side' in subject && subject.side === 'rival' ? 'rival' : 'player')
</script>

{#await 'id' in subject ? openAt(subject) : openOther(subject) then reply}
  {#if reply.ok}
    {const { view, keptFor, analysis } = $derived(reply.value)}
    <AnalysisBoard
      {analysis}
      title={view
        ? view.day
          ? dates.day(view.day)
          : names.mode[view.mode]
        : keptFor
          ? text.keptFor(dates.day(keptFor))
          : text.elsewhere}
      turns={view && halfOf(view, shownSide).clues.length}
    >
      {#if keptFor && 'id' in subject}<RemoveKept id={subject.id} />{/if}
      {#if view?.duel}
        <div class="segments" role="group" aria-label={text.half}>
          {#each sidesOf(view) as side (side)}
            <button aria-pressed={side === shownSide} onclick={() => analyse(view.id, { side })}>
              {nameOf(app.text, view.duel, side)}
            </button>
          {/each}
        </div>
      {/if}
    </AnalysisBoard>
  {:else}
    <p class="card alarm" role="alert">{app.text.problem(reply.refusal)}</p>
    <Start />
  {/if}
{/await}

<style>
  p {
    color: var(--alarm);
  }
</style>
