<script lang="ts">
  import type { PlayView } from '../../../bridge/calls/play'
  import { MOST_JUDGED } from '../../../bridge/coach-limits'
  import type { Problem } from '../../../bridge/problems'
  import { accept, refuse, type Result } from '../../../domain/result'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import { nameOf } from '../../play/duel/names'
  import { halfOf } from '../../play/half'
  import { analyse, type PlayPlace } from '../places'
  import { Analysis } from './analysis.svelte'
  import AnalysisBoard from './AnalysisBoard.svelte'
  import Unopened from './Unopened.svelte'

  const { place }: { place: PlayPlace } = $props()

  const { analysis: text, dates, names } = $derived(app.text)

  async function open({
    id,
    side,
    turn,
  }: PlayPlace): Promise<Result<{ view: PlayView; analysis: Analysis }, Problem>> {
    const [play, known] = await Promise.all([call('openPlay', { id }), call('knownReviews', { ids: [id] })])
    if (!play.ok) return play
    const view = play.value
    if (!view.ending || !view.hasStock) return refuse({ code: view.ending ? 'listGone' : 'notFinished' })
    const shape = await call('boardFor', { rules: view.rules })
    if (!shape.ok) return shape
    const isRivals = side === 'rival' && view.duel
    const [clues, secret] = [
      halfOf(view, side).clues.slice(0, MOST_JUDGED),
      isRivals ? view.duel?.secret : view.ending.secret,
    ]
    const analysis = new Analysis({ board: shape.value.board, clues, secret, editable: false })
    const start = turn ?? (known.ok && !isRivals ? known.value[id]?.turningPoint : undefined)
    if (typeof start === 'number') analysis.select(start)
    return accept({ view, analysis })
  }
</script>

{#await open(place) then opened}
  {#if opened.ok}
    {const { view, analysis } = $derived(opened.value)}
    <AnalysisBoard
      {analysis}
      title={view.day ? dates.day(view.day) : names.mode[view.mode]}
      turns={halfOf(view, place.side).clues.length}
    >
      {#if view.duel}
        <div class="segments" role="group" aria-label={text.half}>
          {#each ['player', 'rival'] as const as side (side)}
            <button aria-pressed={side === place.side} onclick={() => analyse(view.id, { side })}>
              {nameOf(app.text, view.duel, side)}
            </button>
          {/each}
        </div>
      {/if}
    </AnalysisBoard>
  {:else}<Unopened problem={opened.refusal} />{/if}
{/await}
