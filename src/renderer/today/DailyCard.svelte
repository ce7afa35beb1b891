<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame'
  import type { DailyView } from '../../bridge/calls/today'
  import { marksOf, type Mark } from '../../domain/clues/marks'
  import { scoreLine } from '../../messages/share'
  import { app } from '../app.svelte'
  import { GAMES } from '../games'
  import { headline } from '../play/sides'
  import { showPlay } from '../shell/navigation'
  import MiniGrid from '../ui/MiniGrid.svelte'
  import Week from './Week.svelte'

  const { daily }: { daily: DailyView } = $props()

  const ROWS = 6
  const { today: text, games, stats } = $derived(app.text)
  const { view, streak, bestStreak, week } = $derived(daily)
  const Icon = $derived(GAMES[view.rules.game].icon)
  const played = $derived(view.clues.slice(-ROWS).map(marksOf))
  const rows = $derived(
    Array.from(
      { length: ROWS },
      (_, row) => played[row] ?? Array<Mark | undefined>(view.length).fill(undefined),
    ),
  )
  const state = $derived(
    view.ending
      ? headline(app.text, view)
      : view.clues.length > 0
        ? text.underWay(view.clues.length)
        : text.notPlayed,
  )
  const id = $props.id()
</script>

<section class={['panel', view.ending?.outcome]} aria-labelledby={id}>
  <h2 {id}>
    <Icon />{games[view.rules.game].name} <span class="muted">{app.fullRulesName(view.rules)}</span>
  </h2>
  <div class="grid" style:--places={view.length}><MiniGrid {rows} /></div>
  <p class="state">
    {state}
    {#if view.ending && view.limit}<span class="muted">{scoreLine(view)}</span>{/if}
    {#if view.helped}<span class="muted">{app.text.play.helped}</span>{/if}
  </p>
  {#if view.ending?.leftOut}<p class="muted">{app.text.result.leftOut}</p>{/if}
  <p class={['streak', { burning: streak > 0 }]}>
    <Flame />{text.streak(streak)}
    {#if bestStreak > streak}<span class="muted">{stats.best(bestStreak)}</span>{/if}
  </p>
  <Week {week} />
  <button class="button" aria-describedby={id} onclick={() => showPlay(view)}>
    {view.ending ? text.seeResult : view.clues.length > 0 ? app.text.play.resume : text.play}
  </button>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    text-align: center;
  }

  .won {
    border-color: var(--matched);
  }

  h2,
  .streak {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.4rem;
  }

  .grid {
    --dot: min(100cqh / 7.2, 84cqw / var(--places) / 1.18);
    display: grid;
    flex: 1 0 6rem;
    place-items: center;
    margin-block: 0.3rem;
    container-type: size;
  }

  .state {
    font-size: 1.1rem;
    font-weight: 750;
  }

  .burning > :global(.lucide) {
    color: var(--exist);
    fill: currentColor;
  }
</style>
