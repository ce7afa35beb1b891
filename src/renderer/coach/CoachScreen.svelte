<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import { app } from '../app.svelte'
  import { memory } from '../memory'
  import { go } from '../shell/navigation'
  import { catchFocus } from '../ui/focus'
  import Lazy from '../ui/Lazy.svelte'
  import OpenAnalysis from './analysis/OpenAnalysis.svelte'
  import Start from './analysis/Start.svelte'
  import { ELSEWHERE, playAt } from './places.svelte'

  const DRILLS = 'drills'
  const isDrills = $derived(app.place.startsWith(DRILLS))
  const text = $derived(app.text.analysis)
  const subject = $derived(app.place === ELSEWHERE ? memory.elsewhere : playAt(app.place))
  /** Where the Analysis tab was left. */
  let analysed = ''

  $effect(() => {
    if (!isDrills) analysed = app.place
  })
</script>

<div class={['page stack', { filled: subject }]}>
  <div class="row">
    {#key app.place}<h1 tabindex="-1" {@attach catchFocus}>{app.text.coach.title}</h1>{/key}
    <div class="segments" role="group" aria-label={text.tabs}>
      <button aria-pressed={!isDrills} onclick={() => isDrills && go('coach', analysed)}>{text.title}</button>
      <button aria-pressed={isDrills} onclick={() => go('coach', DRILLS)}>{app.text.drills.title}</button>
    </div>
    {#if subject}
      <button class="button quiet back" onclick={() => go('coach')}><ArrowLeft />{text.allGames}</button>
    {/if}
  </div>
  {#if isDrills}
    <Lazy load={() => import('./drills/Drills.svelte')} props={{}} />
  {:else}
    {#key app.place}
      {#if subject}<OpenAnalysis {subject} />{:else}<Start />{/if}
    {/key}
  {/if}
</div>

<style>
  .page {
    gap: clamp(0.25rem, 1vh, 0.55rem);
  }

  h1 {
    margin-right: 0.8rem;
    font-size: 1.5rem;
  }

  .back {
    margin-inline-start: auto;
  }

  @media (min-width: 801px) {
    .filled {
      height: 100%;
      max-height: 64rem;
      padding-bottom: clamp(0.3rem, 2vh, var(--gap));
    }
  }

  @media (max-width: 800px) {
    .page {
      padding-inline: 0.4rem;
    }
  }
</style>
