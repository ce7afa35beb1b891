<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import { GRIDS_PAGE_SIZE } from '../../bridge/limits'
  import type { Mark } from '../../domain/clues/marks'
  import { spell } from '../../domain/clues/spelling'
  import type { SharedResult } from '../../domain/other-results/share-text'
  import { dayOfPuzzle, scoreText, SOURCE_FACTS, type Source } from '../../domain/other-results/sources'
  import { app } from '../app.svelte'
  import { analyse, analyseElsewhere } from '../coach/places.svelte'
  import { GAME_NAMES, GAMES } from '../games'
  import { query } from '../query.svelte'
  import Tiles from '../ui/Tiles.svelte'
  import { otherGames } from './state.svelte'

  const { source, total, ondeleted }: { source: Source; total: number; ondeleted: () => void } = $props()

  const { otherResults: text, stats, dates, names } = $derived(app.text)
  const id = $props.id()
  let wanted = $state(0)
  const lastPage = $derived(Math.ceil(total / GRIDS_PAGE_SIZE) - 1)
  const page = $derived(Math.min(wanted, lastPage))
  const before = $derived(page * GRIDS_PAGE_SIZE)
  const grids = query('resultGrids', () => ({ source, page }))
  const kept = query(
    'keptResults',
    () => grids.value && { source, numbers: grids.value.map(({ number }) => number) },
  )

  const marksOf = (row: string): Mark[] => [...row] as Mark[]

  /** Opens the board on a shared grid, to wait for its words. */
  function enter(result: SharedResult): void {
    const series = GAME_NAMES.flatMap((game) => GAMES[game].dailies())
    const usual = series
      .filter((rules) => 'list' in rules)
      .find(({ list }) => list === SOURCE_FACTS[source].list)
    const rules = usual && { ...usual, strictness: result.hard ? ('hard' as const) : ('normal' as const) }
    if (rules) analyseElsewhere({ rules, colours: result.rows.map(marksOf), day: dayOfPuzzle(result) })
  }

  async function remove({ number }: SharedResult): Promise<void> {
    const puzzle = { source, number }
    const undo = await app.ask('removeResult', puzzle)
    if (!undo) return
    ondeleted()
    await otherGames.announce({ lines: ({ deleted }) => [deleted(puzzle)], undo })
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <div class="row">
    <h2 {id}>{text.grids}</h2>
    <p class="muted" aria-live="polite">
      {stats.range(before + 1, Math.min(total, before + GRIDS_PAGE_SIZE), total)}
    </p>
    {#if lastPage > 0}
      <button class="button" aria-disabled={page === 0} onclick={() => (wanted = Math.max(0, page - 1))}>
        {stats.previousPage}
      </button>
      <button class="button" aria-disabled={page === lastPage} onclick={() => (wanted = page + 1)}>
        {stats.nextPage}
      </button>
    {/if}
  </div>
  <ol>
    {#each grids.value ?? [] as result (result.number)}
      {const number = $derived(text.number(result.number))}
      {const game = $derived(kept.current?.[result.number])}
      <li class="panel" aria-label={number}>
        <p class="row spread">
          <span>{number}</span>
          <b>
            {scoreText(result)}{#if result.hard}<span
                role="img"
                aria-label={names.strictness.hard}
                title={names.strictness.hard}
              >
                *
              </span>{/if}
          </b>
        </p>
        <p class="muted">
          {dates.day(dayOfPuzzle(result))}
        </p>
        <div>
          {#each result.rows.map(marksOf) as marks, turn (turn)}
            <Tiles
              tiles={game ? spell(game.guesses[turn]) : marks.map(() => ' ')}
              {marks}
              label={marks.map((mark) => names.mark[mark]).join(', ')}
            />
          {:else}
            <p class="muted">{text.noRows}</p>
          {/each}
        </div>
        <footer>
          {#if game}
            <button
              class="button"
              aria-label="{app.text.coach.review} {number}"
              onclick={() => analyse(game.id)}
            >
              {app.text.coach.review}
            </button>
          {:else if result.rows.length > 0}
            <button class="button" aria-label="{text.analyse} {number}" onclick={() => enter(result)}>
              {text.analyse}
            </button>
          {/if}
          <button
            class="button quiet"
            aria-label={text.deleteResult(result.number)}
            title={text.deleteResult(result.number)}
            onclick={() => remove(result)}
          >
            <Trash />
          </button>
        </footer>
      </li>
    {/each}
  </ol>
</section>

<style>
  h2 {
    margin-right: auto;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
    gap: 0.6rem;
  }

  li {
    display: flex;
    flex-direction: column;
    padding: 0.6rem 0.75rem 0.75rem;
  }

  footer {
    display: flex;
    justify-content: end;
    gap: 0.3rem;
  }

  footer button:not(.quiet) {
    flex: 1;
  }

  li div {
    --tile: 1.25rem;
    display: grid;
    flex: 1;
    place-content: start center;
    gap: 0.14rem;
    margin-block: 0.55rem;
    text-align: center;
  }
</style>
