<script lang="ts">
  import { LONGEST } from '../../../bridge/limits'
  import type { Problem } from '../../../bridge/problems'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import { remember } from '../../memory'
  import Form from '../../ui/Form.svelte'
  import { analyse } from '../places.svelte'
  import type { Parts } from './moves.svelte'

  /* Offered once a game from elsewhere is entered to its end. */

  const { analysis }: Parts = $props()

  const text = $derived(app.text.analysis)
  const { subject, played, game, board } = $derived(analysis)
  const known = $derived(game.outcome === 'won' ? played.at(-1)?.guess : subject.secret)
  const id = $props.id()
  let day = $derived(subject.day ?? app.today)
  let answer = $state('')

  async function keep(): Promise<Problem | undefined> {
    const reply = await call('keepGame', { rules: board.rules, clues: played, secret: known ?? answer, day })
    if (!reply.ok) return reply.refusal
    remember('elsewhere', null)
    analyse(reply.value)
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <p {id}><b>{text.keepTitle}</b> <span class="muted">{text.keepHelp}</span></p>
  <Form action={text.keep} submit={keep}>
    {#if !subject.day}
      <label>
        <span class="label">{text.playedOn}</span><input
          class="field"
          type="date"
          required
          max="9999-12-31"
          bind:value={day}
        />
      </label>
    {/if}
    {#if known === undefined}
      <label>
        <span class="label">{app.text.result.answer}</span>
        <input
          class="field"
          required
          bind:value={answer}
          maxlength={LONGEST.typed}
          autocomplete="off"
          spellcheck="false"
        />
      </label>
    {/if}
  </Form>
</section>

<style>
  section > :global(form) {
    flex-flow: row wrap;
    align-items: end;
  }

  label {
    display: grid;
    gap: 0.15rem;
  }
</style>
