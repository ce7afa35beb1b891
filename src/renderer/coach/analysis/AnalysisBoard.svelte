<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { app } from '../../app.svelte'
  import GuessField from '../../board/GuessField.svelte'
  import { isKorean } from '../../board/keystrokes'
  import { setTileLanguage } from '../../ui/tile-language'
  import type { Analysis } from './analysis.svelte'
  import Controls from './Controls.svelte'
  import Details from './Details.svelte'
  import Entry from './Entry.svelte'
  import { Findings } from './findings.svelte'
  import { Moves } from './moves.svelte'
  import Story from './Story.svelte'
  import Turns from './Turns.svelte'

  /** `children` goes beside the title. */
  const props: { analysis: Analysis; title: string; turns?: number; children?: Snippet } = $props()

  /** The board is made anew for each game. */
  const analysis = untrack(() => props.analysis)
  const [moves, findings] = [new Moves(analysis), new Findings(analysis)]
  const parts = { analysis, moves, findings }
  let reasonRows = $state.raw<readonly number[]>([])

  setTileLanguage(() => analysis.board.language)

  $effect(() => {
    const turningPoint = findings.review?.turningPoint
    if (typeof turningPoint === 'number' && !analysis.hasMoved) untrack(() => analysis.select(turningPoint))
  })
</script>

<svelte:window onkeydowncapture={(event) => moves.keydown(event)} />

<div class={['analysis', { jamo: isKorean(analysis.board) }]}>
  <section class="panel" aria-labelledby="analysis-title" style:--places={analysis.board.length}>
    <div class="unscrolled"><GuessField typing={moves.typing} /></div>
    <header class="row spread">
      <h2 id="analysis-title">
        {props.title} <span class="muted">{app.fullRulesName(analysis.board.rules)}</span>
      </h2>
      {@render props.children?.()}
    </header>
    <Story {...parts} turns={props.turns} />
    <Turns {...parts} litRows={findings.contradiction.length > 0 ? findings.contradiction : reasonRows} />
    <Controls {...parts} />
    <Entry {...parts} />
  </section>
  <Details {...parts} onlight={(rows) => (reasonRows = rows)} />
</div>

<style>
  .analysis {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(25rem, 1fr) minmax(0, 1.45fr);
    gap: var(--gap);
    min-height: 0;
  }

  .jamo {
    --glyph: 1.25;
  }

  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 0;
    padding: 0.6rem 0.75rem;
    overflow: auto;
    container-type: inline-size;
  }

  section > :global(*) {
    flex: none;
  }

  h2 {
    font-size: 1.05rem;
  }

  h2 span {
    font-weight: 500;
  }

  /* A click gives the hidden field the focus, which mustn't scroll the page back to it. */
  .unscrolled {
    position: fixed;
    inset: auto 50% 30% 0;
  }

  @media (max-width: 800px) {
    .analysis {
      grid-template: auto auto / minmax(0, 1fr);
    }

    section {
      overflow: visible;
    }
  }
</style>
