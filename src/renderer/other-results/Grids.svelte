<script lang="ts">
  import { GRIDS_PAGE_SIZE } from '../../bridge/results-limits'
  import type { Mark } from '../../domain/clues/marks'
  import type { SharedResult } from '../../domain/other-results/shared-result'
  import { dayOfPuzzle, GUESS_LIMIT, type Source } from '../../domain/other-results/sources'
  import { app } from '../app.svelte'
  import { analyseColours } from '../coach/places'
  import { GAME_NAMES, GAMES } from '../games'
  import { latest } from '../latest.svelte'
  import Tiles from '../ui/Tiles.svelte'
  import { otherGames } from './state.svelte'

  const { source, total }: { source: Source; total: number } = $props()

  /** Our list with the same kind of word. */
  const LISTS: Record<Source, string> = { wordle: 'en', kordle: 'ko' }

  const { results, stats, dates, names } = $derived(app.text)
  const id = $props.id()
  let wanted = $state(0)
  const lastPage = $derived(Math.ceil(total / GRIDS_PAGE_SIZE) - 1)
  const page = $derived(Math.min(wanted, lastPage))
  const before = $derived(page * GRIDS_PAGE_SIZE)
  const grids = latest('resultGrids', () => (void otherGames.revision, { source, page }))

  const marksOf = (row: string): Mark[] => [...row] as Mark[]

  function analyse({ rows, hard }: SharedResult): void {
    const series = GAME_NAMES.flatMap((game) => GAMES[game].dailies())
    const rules = series.filter((rules) => 'list' in rules).find(({ list }) => list === LISTS[source])
    if (rules) analyseColours({ ...rules, strictness: hard ? 'hard' : 'normal' }, rows.map(marksOf))
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <div class="row">
    <h2 {id}>{results.grids}</h2>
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
      {const number = $derived(results.number(result.number))}
      <li class="panel" aria-label={number}>
        <p class="row spread">
          <span>{number}</span>
          <b>
            {result.score ?? 'X'}/{GUESS_LIMIT}{#if result.hard}<span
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
              tiles={marks.map(() => ' ')}
              {marks}
              label={marks.map((mark) => names.mark[mark]).join(', ')}
            />
          {:else}
            <p class="muted">{results.noRows}</p>
          {/each}
        </div>
        {#if result.rows.length > 0}
          <button class="button" aria-label="{results.analyse} {number}" onclick={() => analyse(result)}>
            {results.analyse}
          </button>
        {/if}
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
