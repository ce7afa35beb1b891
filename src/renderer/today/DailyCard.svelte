<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { DailyView } from '../../bridge/calls/today'
  import { smallGridOf } from '../../domain/clues/boards'
  import { scoreLine } from '../../messages/share'
  import { scoreLine as againstCoach } from '../../messages/verdicts'
  import { app } from '../app.svelte'
  import { analyse } from '../coach/places.svelte'
  import Score from '../coach/Score.svelte'
  import { GAMES } from '../games'
  import { headline } from '../play/sides'
  import { query } from '../query.svelte'
  import { showPlay } from '../shell/navigation'
  import MiniGrid from '../ui/MiniGrid.svelte'
  import Week from './Week.svelte'

  const { daily }: { daily: DailyView } = $props()

  const ROWS = 6
  const { today: text, games } = $derived(app.text)
  const { view, streak, bestStreak, week, yesterday, milestones } = $derived(daily)
  const Icon = $derived(GAMES[view.rules.game].icon)
  const played = $derived(smallGridOf(view.clues, ROWS))
  const coach = query(
    'coachScore',
    () => (daily.yesterday && !app.settings.beginner ? { id: daily.yesterday.id } : undefined),
    { quiet: true },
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
  <div class="state">
    <div>
      <p>
        <b>{state}</b>
        {#if view.ending && view.limit}<span class="muted">{scoreLine(view)}</span>{/if}
        {#if view.helped}<span class="muted">{app.text.play.helped}</span>{/if}
      </p>
      {#if view.ending?.leftOut}<p class="muted">{app.text.result.leftOut}</p>{/if}
      {#if streak > 0 && milestones.every(({ code }) => code === 'fewestGuesses')}
        <p class="streak"><Flame />{text.streak(streak)}</p>
      {:else if streak === 0 && bestStreak > 1}
        <p class="muted">{text.bestStreak(bestStreak)}</p>
      {/if}
    </div>
    <MiniGrid rows={played} />
  </div>
  {#each milestones as milestone (milestone.code)}
    <p class="milestone"><Trophy />{text.milestone(milestone)}</p>
  {/each}
  <Week {week} />
  {#if yesterday && coach.current !== null && !coach.problem && !app.settings.beginner}
    <p class="yesterday">
      <span class="muted">{text.yesterday}</span>
      {#if coach.current}
        <Score
          score={againstCoach(app.text, yesterday.wonIn, coach.current, view.limit)}
          onclick={() => analyse(yesterday.id, { side: 'coach' })}
        />
      {/if}
    </p>
  {/if}
  <button class="button" aria-describedby={id} onclick={() => showPlay(view)}>
    {view.ending ? text.seeResult : view.clues.length > 0 ? app.text.play.resume : text.play}
  </button>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }

  .won {
    border-color: var(--matched);
  }

  h2,
  .streak,
  .milestone,
  .yesterday {
    display: flex;
    align-items: center;
    gap: 0 0.4rem;
  }

  h2 {
    flex-wrap: wrap;
    overflow-wrap: anywhere;
  }

  .state {
    --dot: 0.6rem;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }

  .streak > :global(.lucide) {
    color: var(--exist);
    fill: currentColor;
  }

  .milestone {
    color: var(--exist);
    font-weight: 750;
  }

  /* It has its room before the coach's score comes. */
  .yesterday {
    min-height: 24px;
  }

  .button {
    margin-top: auto;
  }
</style>
