<script lang="ts">
  import type { DrillView } from '../../../bridge/calls/drills'
  import { app } from '../../app.svelte'

  /* The way through any drill of this kind. It knows nothing of the position, so it gives nothing away. */

  const { drill }: { drill: DrillView } = $props()

  const text = $derived(app.text.drills)
</script>

<div>
  <h4 class="label" id="drill-method">{text.method}</h4>
  <ol aria-labelledby="drill-method">
    {#each text.methodSteps[drill.kind][drill.feedback] as step, index (step)}
      <li><b aria-hidden="true">{index + 1}</b>{step}</li>
    {/each}
  </ol>
</div>

<style>
  div,
  ol {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
  }

  h4 {
    margin-top: 0.5rem;
  }

  li {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.7rem;
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
    line-height: 1.3;
  }

  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    background: var(--raised);
  }

  /* Here the card stands above the rows, and would push them out of sight. */
  @media (max-width: 740px) {
    div {
      display: none;
    }
  }
</style>
