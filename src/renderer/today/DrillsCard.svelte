<script lang="ts">
  import Dumbbell from '@lucide/svelte/icons/dumbbell'
  import { app } from '../app.svelte'
  import { openDrills } from '../coach/places.svelte'

  const { done, total }: { done: number; total: number } = $props()

  const KINDS = ['deduce', 'finish', 'probe'] as const
  const { today: text, drills } = $derived(app.text)
</script>

<section class="card stack" aria-labelledby="drills-title">
  <h2 id="drills-title"><Dumbbell />{text.drills}</h2>
  <p class="muted">{text.drillsHelp}</p>
  <div class="lamps" aria-hidden="true">
    {#each { length: total }, drill (drill)}
      <b class={{ done: drill < done }}>{drill + 1}</b>
    {/each}
  </div>
  <p><b>{text.drillsDone(done, total)}</b></p>
  <dl>
    {#each KINDS as kind (kind)}<dt>{drills.kind[kind]}</dt>
      <dd class="muted">{text.drillKind[kind]}</dd>{/each}
  </dl>
  <button class="button" onclick={() => openDrills()}>
    {done < total ? text.startDrills : text.seeDrills}
  </button>
</section>

<style>
  section {
    gap: 0.4rem;
    text-align: center;
  }

  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
  }

  .lamps {
    display: grid;
    flex: 1 0 6rem;
    grid-template-columns: repeat(3, auto);
    place-content: center;
    gap: 0.4rem;
    container-type: size;
  }

  .lamps > b {
    --lamp: min(40cqh, 26cqw);
    display: grid;
    place-items: center;
    width: var(--lamp);
    height: var(--lamp);
    border: 2px solid var(--grid);
    border-radius: 22%;
    background: var(--raised);
    color: var(--muted);
    font-size: calc(var(--lamp) * 0.42);
  }

  /* Not a lamp's green, since a missed drill is done too. */
  .lamps > .done {
    border-color: var(--primary);
    background: var(--primary);
    color: var(--on-primary);
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    align-items: baseline;
    justify-content: center;
    gap: 0.1rem 0.6rem;
    text-align: start;
  }

  dt {
    font-size: 0.9rem;
    font-weight: 700;
  }
</style>
