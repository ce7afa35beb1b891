<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus'
  import TrendingDown from '@lucide/svelte/icons/trending-down'
  import TrendingUp from '@lucide/svelte/icons/trending-up'
  import type { ProgressView } from '../../../bridge/calls/stats'
  import type { Filter } from '../../../bridge/schemas'
  import type { HabitReport } from '../../../domain/coach/habits'
  import { app } from '../../app.svelte'
  import { analyse, openDrills } from '../../coach/places.svelte'

  const {
    report,
    view,
    filter,
    tags,
  }: { report: HabitReport; view: ProgressView; filter: Filter; tags: string[] } = $props()

  const ICONS = { better: TrendingDown, worse: TrendingUp, steady: Minus }
  const { progress: text, dates } = $derived(app.text)
  const Icon = $derived(ICONS[report.change?.direction ?? 'steady'])
  const id = $props.id()
</script>

<li class="stack" aria-labelledby={id}>
  {#if tags.length > 0}<p class="label">{tags.join(' · ')}</p>{/if}
  <h3 {id}>{text.habit(report, view.feedback)}</h3>
  <p>{text.advice(report.habit, view.feedback)}</p>
  <p class="muted change"><Icon />{text.change(report.change)}</p>
  <div class="row spread">
    <div class="row" role="group" aria-label={text.examples}>
      {#each report.examples as example (example.id)}
        {const [guess, better] = $derived(
          [example.guess, example.better].map((word) => app.capitals(word, example.rules)),
        )}
        <button class="button quiet example" onclick={() => analyse(example.id, { turn: example.index })}>
          {text.example({ ...example, guess, better }, dates.day(example.day))}
        </button>
      {/each}
    </div>
    <!-- An opening has only one position to drill. -->
    {#if report.habit !== 'weakOpening'}<button
        class="button primary"
        aria-describedby={id}
        onclick={() => openDrills({ game: view.game, habit: report.habit, filter })}
      >
        {text.drill}
      </button>{/if}
  </div>
</li>

<style>
  li {
    gap: 0.3rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
  }

  .change {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  [role='group'] {
    gap: 0;
    margin-left: -0.55rem;
  }

  .example {
    font-size: 0.85rem;
    font-weight: 500;
    text-decoration: underline;
  }
</style>
