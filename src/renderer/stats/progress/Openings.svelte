<script lang="ts">
  import type { ProgressView } from '../../../bridge/calls/stats'
  import { mean, percent } from '../../../messages/numbers'
  import { grouped } from '../../../messages/wording'
  import { app } from '../../app.svelte'

  const { view }: { view: ProgressView } = $props()

  const { progress: text, stats } = $derived(app.text)
</script>

<section class="card stack">
  <h2 id="openings-title">{text.openings} <span class="muted">{app.fullRulesName(view.rules)}</span></h2>
  <table class="data-table" aria-labelledby="openings-title">
    <thead>
      <tr>
        <th>{text.opening}</th><th>{stats.played}</th><th>{stats.winRate}</th><th>{stats.average}</th>
        {#if !view.openingsAreEqual}<th>{text.worth}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each view.openings as { guess, played, winRate, average, extraGuesses } (guess)}
        <tr>
          <th scope="row">{app.capitals(guess, view.rules)}</th>
          <td>{grouped(played)}</td>
          <td>{percent(winRate)}</td>
          <td>{mean(average)}</td>
          {#if !view.openingsAreEqual}<td>
              {extraGuesses === undefined ? mean(null) : text.extra(extraGuesses)}
            </td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if view.openingsAreEqual}
    <p class="muted">{text.equalOpenings}</p>
  {:else if view.coachsOpening}
    <p class="muted">{text.coachsOpening(app.capitals(view.coachsOpening, view.rules))}</p>
  {/if}
</section>
