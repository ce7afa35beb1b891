<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity'
  import { innerHeight } from 'svelte/reactivity/window'
  import type { PlayView } from '../../../bridge/views'
  import { INNINGS } from '../../../domain/games/baseball/rules'
  import { app } from '../../app.svelte'
  import ClueRow from '../../ui/ClueRow.svelte'
  import Lamps from '../../ui/Lamps.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import DraftRow from '../../play/DraftRow.svelte'
  import Inning from '../../play/Inning.svelte'
  import { motionOf } from '../../play/motion'
  import type { Table } from '../../play/board.svelte'

  const { table, view }: { table: Table; view: PlayView } = $props()

  const { play, names } = $derived(app.text)
  const duel = $derived(view.duel)
  const canGuess = $derived(!view.ending && view.clues.length < (view.limit ?? Infinity))
  const isLow = new MediaQuery('max-height: 640px')
  /** The rows that fit. Past them the list scrolls. */
  const fitted = $derived(view.limit ?? (isLow.current ? 7 : INNINGS))
  const rows = $derived(Math.max(fitted, view.clues.length + Number(canGuess)))
  const blank = $derived(Array<string>(view.length).fill(''))
  /** In tiles: one guess with its lamps. */
  const half = $derived(view.length * 1.6 + 0.7)
  const roomy = $derived(!duel && view.length === 3)
  let list: HTMLElement

  $effect(() => {
    // Measuring forces a layout, which rows that fit can do without.
    if (rows === fitted) return
    // Typing or resizing brings the draft back into view, as a new row does.
    void [table.draft, innerHeight.current]
    const row = list.querySelectorAll('li')[view.clues.length - Number(!canGuess)]
    const hidden = row ? row.offsetTop + row.offsetHeight * 1.15 - list.clientHeight : 0
    if (hidden > list.scrollTop) list.scrollTop = hidden
  })
</script>

{#snippet unlit()}
  <Lamps length={view.length} />
  {#if !duel}<span class="readout vacant"></span>{/if}
{/snippet}

{#snippet waiting(tiles: string[])}
  <span class="waiting"><Tiles {tiles} label={tiles.join(' ').trim()} />{@render unlit()}</span>
{/snippet}

<div
  class={['sheet', { roomy }]}
  style:--half={half}
  style:--down={fitted + (duel ? 0.6 : 0)}
  style:--across={duel ? half * 2 + 1.3 : half + (roomy ? 6.9 : 4.3)}
>
  {#if duel}
    <p class="label sides">
      <span>{play.you}</span>
      <span>{names.level[duel.level]} · {duel.secret ? play.chasing(duel.secret) : play.computer}</span>
    </p>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A list that scrolls must be within reach of the keyboard.) -->
  <ol bind:this={list} tabindex={view.clues.length > 0 ? 0 : undefined} aria-label={play.board}>
    {#each { length: rows }, row (row)}
      {const current = $derived(canGuess && row === view.clues.length)}
      <Inning turn={row + 1} {current}>
        <span class={{ half: duel }}>
          {#if view.clues[row]}
            <ClueRow clue={view.clues[row]} motion={motionOf(table, row)} worded={!duel} />
          {:else if current}
            <span class="waiting"><DraftRow {table} />{@render unlit()}</span>
          {:else}
            {@render waiting(blank)}
          {/if}
        </span>
        {#if duel?.answers[row]}
          {const clue = $derived({
            guess: duel.guesses[row],
            feedback: { kind: 'count', ...duel.answers[row] },
          } as const)}
          <span class="unseen">{play.computer}</span>
          <ClueRow {clue} motion={motionOf(table, row) && 'reveal'} />
        {:else if duel}
          {@render waiting(duel.guesses[row] ? [...duel.guesses[row]] : blank)}
        {/if}
      </Inning>
    {/each}
  </ol>
</div>

<style>
  .sheet {
    --tile: min(100cqw / (var(--across) + 0.6), (100cqh - 0.4rem) / (var(--down) * 1.13), 4.2rem);
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
  }

  .roomy {
    --lamp-flow: column;
    --lamp-size: 0.43;
  }

  ol,
  .sides {
    padding-inline: max(0px, (100cqw - var(--tile) * var(--across)) / 2) 0;
  }

  ol {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: calc(var(--tile) * 0.13);
    padding-block: 0.15rem;
    overflow: hidden auto;
    outline-offset: -0.17rem;
  }

  .waiting {
    display: flex;
    align-items: center;
    gap: calc(var(--tile) * 0.36);
  }

  .half,
  .sides > :first-child {
    flex: none;
    width: calc(var(--tile) * (var(--half) + 0.25));
  }

  .sides {
    display: flex;
    gap: calc(var(--tile) * 0.22);
    margin-left: calc(max(0.8rem, var(--tile) * 0.3) * 1.4 + var(--tile) * 0.22);
    padding-bottom: 0.15rem;
  }
</style>
