<script lang="ts" module>
  import type { PlayView } from '../../../bridge/calls/play'
  import { MOST_JUDGED } from '../../../bridge/limits'
  import type { Problem } from '../../../bridge/problems'
  import { accept, refuse, type Result } from '../../../domain/result'
  import { call } from '../../bridge'
  import { halfOf, nameOf, sidesOf } from '../../play/sides'
  import { analyse, type OtherGame, type PlayPlace } from '../places.svelte'
  import { Analysis } from './analysis.svelte'

  type Opening = Promise<Result<{ analysis: Analysis; view?: PlayView }, Problem>>

  /** What was entered is still there after a visit to another screen. */
  const begun = new WeakMap<OtherGame, Analysis>()

  async function openOther(other: OtherGame): Opening {
    const { rules, secret, colours } = other
    const reply = await call('boardFor', { rules, secret })
    if (!reply.ok) return reply
    const analysis =
      begun.get(other) ??
      new Analysis({ ...reply.value, game: { clues: [], outcome: null }, colours, editable: true })
    analysis.hasMoved = true
    begun.set(other, analysis)
    return accept({ analysis })
  }

  async function openPlay({ id, side, turn }: PlayPlace): Opening {
    const [play, known] = await Promise.all([call('openPlay', { id }), call('knownReviews', { ids: [id] })])
    if (!play.ok) return play
    const view = play.value
    if (!view.ending || !view.hasStock) return refuse({ code: view.ending ? 'listGone' : 'notFinished' })
    const [shape, game] = await Promise.all([
      call('boardFor', { rules: view.rules }),
      call('replayLine', { rules: view.rules, clues: halfOf(view, side).clues.slice(0, MOST_JUDGED) }),
    ])
    if (!shape.ok) return shape
    if (!game.ok) return game
    const isRivals = side === 'rival' && view.duel
    const secret = isRivals ? view.duel?.secret : view.ending.secret
    const analysis = new Analysis({ board: shape.value.board, game: game.value, secret, editable: false })
    const start = turn ?? (known.ok && !isRivals ? known.value[id]?.turningPoint : undefined)
    if (typeof start === 'number') analysis.select(start)
    return accept({ view, analysis })
  }
</script>

<script lang="ts">
  import { app } from '../../app.svelte'
  import AnalysisBoard from './AnalysisBoard.svelte'
  import Start from './Start.svelte'

  /* Opens the analysis board on a play of the history, or on a game from elsewhere. */

  const { subject }: { subject: PlayPlace | OtherGame } = $props()

  const { analysis: text, dates, names } = $derived(app.text)
  const shownSide = $derived('side' in subject ? subject.side : 'player')
</script>

{#await 'id' in subject ? openPlay(subject) : openOther(subject) then opened}
  {#if opened.ok}
    {const { view, analysis } = $derived(opened.value)}
    <AnalysisBoard
      {analysis}
      title={view ? (view.day ? dates.day(view.day) : names.mode[view.mode]) : text.elsewhere}
      turns={view && halfOf(view, shownSide).clues.length}
    >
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
    <p class="card alarm" role="alert">{app.text.problem(opened.refusal)}</p>
    <Start />
  {/if}
{/await}

<style>
  p {
    color: var(--alarm);
  }
</style>
