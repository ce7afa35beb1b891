<script lang="ts">
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import { query } from '../../query.svelte'
  import { analyse } from '../places.svelte'
  import ReviewProgress from '../ReviewProgress.svelte'
  import Verdict from '../Verdict.svelte'
  import ElsewhereForm from './ElsewhereForm.svelte'

  /* Where an analysis begins: with a recent game, or with one from elsewhere. */

  const MOST_SIGNS = 8
  const { analysis: text, coach, dates, names } = $derived(app.text)
  const recent = query('recentGames', () => ({}), { refreshOn: 'reviewed' })

  // The day's drills are then ready by the time that their tab is pressed.
  $effect(() => void call('dailyDrills', { language: app.language }))
</script>

<div class="start">
  <section class="panel stack" aria-labelledby="recent-title">
    <h2 id="recent-title">{text.recent}</h2>
    {#if recent.value?.length === 0}
      <p class="muted none">{text.noRecent}</p>
    {:else}
      <ul>
        {#each recent.value ?? [] as { id, rules, mode, day, secret, outcome, review } (id)}
          <li>
            <button onclick={() => analyse(id)}>
              <span class="what">
                <span>
                  <b>{app.capitals(secret, rules)}</b> <span class="muted">{names.outcome[outcome]}</span>
                </span>
                <small>
                  {app.titleOf(rules)} · {mode ? names.mode[mode] : text.kept} · {dates.day(day)}
                </small>
              </span>
              <span class="signs">
                {#each review?.verdicts.slice(0, MOST_SIGNS) ?? [] as verdict, turn (turn)}<Verdict
                    {verdict}
                    great={review?.greats.includes(turn)}
                    signOnly
                  />{/each}
                {#if review && review.verdicts.length > MOST_SIGNS}…{/if}
              </span>
              <span class="skill">
                <small>{coach.skill}</small> <b>{review?.skill?.toFixed(0) ?? '–'}</b>
              </span>
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <ReviewProgress />
  </section>
  <ElsewhereForm />
</div>

<style>
  .start {
    display: grid;
    grid-template-columns: minmax(0, 1.45fr) minmax(0, 1fr);
    gap: var(--gap);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    width: 100%;
    padding: 0.35rem 0.5rem;
    border-radius: 0.5rem;
    line-height: 1.25;
    text-align: start;
  }

  button:hover {
    background: var(--raised);
  }

  .what,
  .skill {
    display: grid;
  }

  .what {
    flex: 1;
    min-width: 0;
  }

  small {
    overflow: hidden;
    color: var(--muted);
    font-size: 0.8rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-size: 1.1rem;
  }

  .signs {
    display: flex;
    gap: 0.12rem;
  }

  .skill {
    min-width: 2.2rem;
    text-align: end;
  }

  .none {
    margin: auto;
    padding: 2rem 1rem;
    font-size: 1rem;
    text-align: center;
  }

  @media (max-width: 800px) {
    .start {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
