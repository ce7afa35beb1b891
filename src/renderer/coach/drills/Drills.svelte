<script lang="ts">
  import type { DrillView } from '../../../bridge/calls/drills'
  import type { GameName, Rules } from '../../../domain/games'
  import { app } from '../../app.svelte'
  import { GAME_NAMES } from '../../games'
  import { query } from '../../query.svelte'
  import Lazy from '../../ui/Lazy.svelte'
  import DrillSet from './DrillSet.svelte'
  import { openDrills, openLesson, request } from '../places.svelte'

  const { drills: text, lesson } = $derived(app.text)
  /** A set that is under way stays past midnight. */
  const asked = $derived.by((): Promise<DrillView[] | undefined> | undefined => {
    if (request.lesson) return undefined
    const { language } = app
    return request.extra
      ? app.ask('extraDrills', { ...request.extra, language })
      : app.ask('dailyDrills', { language })
  })
  const record = query('drillRecord', () => ({}))

  /** Its usual rules, or for a word game, each language's. */
  function choicesOf(game: GameName): Rules[] {
    const usual: Rules = app.settings[game]
    if (!('list' in usual)) return [usual]
    return [...new Set([usual.list, 'en', 'ko'])].map((list) => ({ ...usual, list, strictness: 'normal' }))
  }

  const choices = $derived(GAME_NAMES.flatMap(choicesOf))

  $effect(() => () => Object.assign(request, { extra: undefined, lesson: undefined }))
</script>

<div class="stack drills">
  {#if request.lesson}
    {#key request.lesson}<Lazy
        load={() => import('./Lesson.svelte')}
        props={{ rules: request.lesson }}
      />{/key}
  {:else}
    {#await asked}
      <p class="panel muted wait">{text.making}</p>
    {:then set}
      {#if set?.length}
        {#key set}<DrillSet
            title={request.extra ? text.extra : text.today}
            {set}
            onmarked={() => record.refresh()}
          />{/key}
      {:else if set}
        <p class="panel wait">{text.none}</p>
      {/if}
    {/await}
    <div class="columns">
      <section class="card stack" aria-labelledby="more-drills">
        <h2 id="more-drills">{text.more}</h2>
        <p class="muted">{record.value && text.record(record.value)}</p>
        <div class="row">
          {#if request.extra}<button class="button primary" onclick={() => openDrills()}>
              {text.backToToday}
            </button>{/if}
          {#each choices as rules (app.titleOf(rules))}
            <button class="button" onclick={() => openDrills({ game: rules.game, rules })}>
              {app.titleOf(rules)}
            </button>
          {/each}
        </div>
      </section>
      <section class="card stack" aria-labelledby="first-lesson">
        <h2 id="first-lesson">{lesson.title}</h2>
        <p class="muted">{lesson.about}</p>
        <div class="row">
          {#each choices as rules (app.titleOf(rules))}
            <button class="button" onclick={() => openLesson(rules)}>{app.titleOf(rules)}</button>
          {/each}
        </div>
      </section>
    </div>
  {/if}
</div>

<style>
  .drills,
  .columns {
    --column: 20rem;
    gap: var(--gap);
  }

  .wait {
    display: grid;
    place-content: center;
    min-height: min(57vh, 36rem);
  }
</style>
