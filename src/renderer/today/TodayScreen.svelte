<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks'
  import type { Rules } from '../../domain/games'
  import { app } from '../app.svelte'
  import FriendsToday from '../friends/FriendsToday.svelte'
  import { query } from '../query.svelte'
  import Unfinished from '../play/modes/Unfinished.svelte'
  import { showPlay } from '../shell/navigation'
  import Countdown from './Countdown.svelte'
  import DailyCard from './DailyCard.svelte'
  import DrillsCard from './DrillsCard.svelte'
  import FollowCard from './FollowCard.svelte'
  import LookBack from './LookBack.svelte'
  import ShareDay from './ShareDay.svelte'
  import { nextStep } from './NextDaily.svelte'

  const { today: text, dates } = $derived(app.text)
  let heading: HTMLElement
  const reply = query('today', () => (void app.dialog, {}))
  const drills = query('drillsToday', () => ({}))
  const dailies = $derived(reply.value?.dailies ?? [])
  const finished = $derived(dailies.map(({ view }) => view).filter(({ ending }) => ending))
  const own = $derived(finished.filter(({ ending }) => !ending?.leftOut))
  const next = $derived(reply.value && drills.value && nextStep(reply.value, drills.value))

  async function follow(rules: Rules): Promise<void> {
    await app.change({ followed: [rules] })
    reply.refresh()
    heading.focus()
  }

  /** Enter starts the next thing from anywhere but another control. */
  function onkeydown({ key, target, repeat }: KeyboardEvent): void {
    const onControl = target instanceof Element && target.closest('button, a, input, dialog')
    if (key === 'Enter' && !onControl && !repeat) next?.start()
  }
</script>

<svelte:document {onkeydown} />

<div class="page stack">
  <div class="row">
    <h1 bind:this={heading} tabindex="-1" {@attach (shown) => shown.focus()}>{text.title}</h1>
    <p class="date">{dates.day(dailies[0]?.view.day ?? app.today)}</p>
    <button
      class="button quiet"
      onclick={() =>
        app.open(() => import('./Following.svelte'), { followed: dailies.map(({ view }) => view.rules) })}
    >
      <ListChecks />{text.choose}
    </button>
  </div>
  {#if reply.value && drills.value}
    <section class="row" aria-label={text.progress}>
      <div class="words">
        {#if dailies.length === 0}
          <h2>{text.noneFollowed}</h2>
        {:else}
          <h2>{next ? text.dailiesDone(finished.length, dailies.length) : text.allDone}</h2>
          {#if finished.length === dailies.length}<Countdown />{/if}
        {/if}
      </div>
      {#if own.length > 0}<ShareDay views={own} />{/if}
      {#if next}<button class="button primary next" onclick={next.start}>
          {next.label} <kbd aria-hidden="true">Enter</kbd>
        </button>{/if}
    </section>
    <div class="columns">
      {#each dailies as daily (daily.view.series)}<DailyCard {daily} />{:else}<FollowCard
          onfollow={follow}
        />{/each}
    </div>
    <DrillsCard {...drills.value} />
    <LookBack {dailies} />
    <FriendsToday />
    <Unfinished views={reply.value.unfinished} onopen={showPlay} />
  {/if}
</div>

<style>
  .page {
    gap: var(--gap);
    max-width: 62rem;
  }

  h1 {
    font-size: 1.5rem;
  }

  .date {
    margin: 0 auto 0 0.4rem;
    color: var(--muted);
    font-weight: 600;
  }

  .words {
    flex: 1 1 12rem;
  }

  .words > h2 {
    font-size: 1.25rem;
  }

  .next {
    min-height: 2.6rem;
    font-size: 1.02rem;
  }

  kbd {
    padding-inline: 0.35rem;
    border: 1px solid;
    border-radius: 0.3rem;
    font: inherit;
    font-size: 0.75rem;
  }

  .columns {
    --column: 15.5rem;
    gap: var(--gap);
  }
</style>
