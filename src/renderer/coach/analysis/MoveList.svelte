<script lang="ts">
  import { app } from '../../app.svelte'
  import ClueRow from '../../ui/ClueRow.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import Verdict from '../Verdict.svelte'
  import type { Parts } from './parts'
  import { worthOf } from './worth'

  const { analysis, typing, findings, litRows }: Parts & { litRows: readonly number[] } = $props()

  const capitals = tileCapitals()
  const text = $derived(app.text.analysis)
  const { clues, line, board } = $derived(analysis)
  /** The colours that still wait for their words. */
  const colours = $derived(
    line || analysis.isOver() ? [] : (analysis.subject.colours?.slice(clues.length) ?? []),
  )
  const blanks = $derived(Array<string>(board.length).fill(''))
  let list: HTMLElement
  let size = $state<DOMRectReadOnly>()
  /** A short game leaves room for every guess's reason. A row with one is about a fifth as high as it is wide. */
  const isRoomy = $derived(size && size.height / (analysis.lastTurn + 1 + colours.length) >= size.width / 5)

  /** Scrolls only the list, and takes the focus along if it was in there. */
  $effect(() => {
    void clues
    const row = list.querySelectorAll('button')[analysis.turn]
    if (!row) return
    const [top, bottom] = [row.offsetTop - 4, row.offsetTop + row.offsetHeight + 4 - list.clientHeight]
    list.scrollTop = Math.min(top, Math.max(bottom, list.scrollTop))
    if (list.contains(document.activeElement)) row.focus()
  })
</script>

<ol
  bind:this={list}
  bind:contentRect={size}
  aria-label={text.moves}
  class={[board.feedback, { roomy: isRoomy }]}
>
  {#each { length: analysis.lastTurn + 1 }, turn (turn)}
    {const isOwn = $derived(line !== undefined && turn >= line.from)}
    {const view = $derived(analysis.retrying && isOwn ? undefined : findings.turn(turn))}
    <li>
      {#if turn === line?.from}<p class="label fork">
          {analysis.retrying ? text.retrying : text.inLine}
          {#if line.secret && !analysis.retrying}· {app.text.result.answer}: {capitals(line.secret)}{/if}
        </p>{/if}
      <button
        class={['move', { lit: litRows.includes(turn + 1), branch: isOwn }]}
        aria-current={turn === analysis.turn && 'step'}
        tabindex={turn === analysis.turn ? 0 : -1}
        onclick={() => typing.next(() => typing.select(turn))}
      >
        <span class="number">{turn + 1}</span>
        {#if clues[turn]}
          <ClueRow clue={clues[turn]} />
        {:else}
          <Tiles
            tiles={turn === analysis.turn ? typing.draft.tiles : blanks}
            marks={typing.unanswered && turn === analysis.turn && board.feedback === 'marks'
              ? typing.unanswered.marks
              : colours[0]}
          />
          <span class="judged muted">{text.nextTurn}</span>
        {/if}
        {#if view}
          <span class="judged">
            <Verdict verdict={view.verdict} />
            <small aria-hidden="true">{text.narrowed(view.before, view.after)}</small>
            <span class="unseen">{text.narrowedInWords(view.before, view.after)}</span>
          </span>
        {/if}
      </button>
      {#if view && !analysis.retrying}
        <p class={['muted worth', { shown: turn === analysis.judgedTurn }]} aria-hidden="true">
          {worthOf(app.text, view, capitals) || (view.lesson ? app.text.coach.lesson(view.lesson) : '')}
        </p>
      {/if}
    </li>
  {/each}
  {#each colours.slice(1) as marks, later (later)}
    <li class="move" aria-hidden="true">
      <span class="number">{clues.length + later + 2}</span><Tiles tiles={blanks} {marks} />
    </li>
  {/each}
</ol>

<style>
  ol.marks,
  ol.count {
    --tile: min((100cqw - 14rem) / var(--across), clamp(1.6rem, 4.9vh, 2.9rem));
    --across: calc(var(--places) * 1.11);
    position: relative;
    flex: 1 1 0;
    min-height: 7rem;
    padding: 0.2rem;
    overflow: auto;
  }

  ol.count {
    --across: calc(var(--places) * 1.6 - 0.8);
  }

  .move {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    min-height: 2.45rem;
    padding: 0.12rem 0.5rem 0.12rem 0.2rem;
    border: 2px solid transparent;
    border-radius: 0.6rem;
    outline-offset: 0;
  }

  button:hover {
    background: color-mix(in srgb, var(--raised) 60%, transparent);
  }

  .lit,
  .lit:hover {
    border-color: var(--focus);
    border-style: dashed;
    background: color-mix(in srgb, var(--focus) 18%, transparent);
  }

  .move[aria-current='step'] {
    border-color: var(--chalk);
  }

  .move[aria-current='step']:not(.lit) {
    background: var(--raised);
  }

  .number {
    flex: none;
    width: 1.5rem;
    border-radius: 0.35rem;
    color: var(--muted);
    font-weight: 700;
    text-align: center;
  }

  .branch .number {
    background: var(--focus);
    color: var(--cell);
    font-style: italic;
  }

  .judged {
    position: relative;
    display: grid;
    flex: none;
    justify-items: end;
    margin-inline-start: auto;
    font-size: 0.9rem;
    line-height: 1.1;
  }

  small {
    color: var(--muted);
    font-size: 0.76rem;
  }

  .fork {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-inline: 0.4rem;
    color: var(--focus);
  }

  .fork::after {
    content: '';
    flex: 1;
    border-top: 1px solid;
  }

  .worth {
    display: none;
    padding: 0.1rem 0.5rem 0.2rem 2.3rem;
    line-height: 1.2;
  }

  @media (width > 800px) {
    /* The room is kept from the start, so that no row moves when its verdict arrives. */
    .roomy > li:not(.move) {
      min-height: 18.5cqw;
    }

    .roomy .worth {
      display: block;
    }
  }

  /* In one column the details are out of sight, so the verdict's reason comes with its row. */
  @media (max-width: 800px) {
    .worth.shown {
      display: block;
    }

    .move {
      min-height: 2.1rem;
      padding-block: 0;
    }

    ol.marks,
    ol.count {
      flex: none;
      min-height: 0;
      max-height: 70vh;
    }
  }

  @media (forced-colors: active) {
    .move:not(.lit, [aria-current='step']) {
      border-color: Canvas;
    }
  }
</style>
