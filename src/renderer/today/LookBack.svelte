<script lang="ts">
  import type { DailyView } from '../../bridge/calls/today'
  import { monthShareText } from '../../messages/share'
  import { app } from '../app.svelte'
  import CopyButton from '../ui/CopyButton.svelte'

  /* At a month's start, how the one before went. */

  const { dailies }: { dailies: DailyView[] } = $props()

  const { today: text, dates } = $derived(app.text)
  const lines = $derived(
    dailies.flatMap(({ view, lastMonth }) => (lastMonth ? [{ rules: view.rules, ...lastMonth }] : [])),
  )
</script>

{#if lines.length > 0}
  <section class="card stack" aria-labelledby="look-back">
    <div class="row spread">
      <h2 id="look-back">{text.lookBack(dates.month(lines[0].month))}</h2>
      <CopyButton label={text.shareMonth} text={monthShareText(app.text, lines)} />
    </div>
    {#each lines as line, at (at)}
      <p><b>{app.titleOf(line.rules)}</b> {text.monthLine(line)}</p>
    {/each}
  </section>
{/if}

<style>
  section {
    gap: 0.2rem;
    padding-top: 0.5rem;
  }

  b {
    margin-inline-end: 0.5rem;
  }
</style>
