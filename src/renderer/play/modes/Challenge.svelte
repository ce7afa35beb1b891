<script lang="ts">
  import { LONGEST } from '../../../bridge/limits'
  import type { Problem } from '../../../bridge/problems'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import { query } from '../../query.svelte'
  import CopyButton from '../../ui/CopyButton.svelte'
  import Form from '../../ui/Form.svelte'
  import SecretField from '../../board/SecretField.svelte'
  import type { ChoiceProps } from '../../games/contract'
  import Unfinished from './Unfinished.svelte'

  const { board, showPlay }: ChoiceProps = $props()

  const { challenge: text } = $derived(app.text)
  const { rules } = $derived(board)
  const unfinished = query('unfinished', () => ({ game: board.game, mode: 'challenge' as const }))
  const shape = query('boardFor', () => ({ rules }), { quiet: true })
  const boards = $derived(shape.current?.board.variant.boards ?? 1)
  let pasted = $state('')
  let secret = $state('')
  let code = $state<string>()

  async function open(text: string): Promise<Problem | undefined> {
    const reply = await call('openCode', { text })
    if (!reply.ok) return reply.refusal
    showPlay(reply.value)
  }

  async function make(): Promise<Problem | undefined> {
    const reply = await call('makeCode', { rules, secret })
    code = reply.ok ? reply.value : undefined
    if (!reply.ok) return reply.refusal
    secret = ''
  }
</script>

<div class="stack">
  <div class="columns">
    <section class="card stack" aria-labelledby="have-code">
      <h2 id="have-code">{text.haveCode}</h2>
      <Form action={text.openCode} submit={() => open(pasted)}>
        <p id="code-help" class="muted">{text.codeHelp}</p>
        <input
          class="field"
          bind:value={pasted}
          aria-label={text.code}
          aria-describedby="code-help"
          placeholder="FC1-…"
          maxlength={LONGEST.message}
          autocomplete="off"
          {@attach (field) => field.focus()}
        />
      </Form>
    </section>
    <section class="card stack" aria-labelledby="make-code">
      <h2 id="make-code">{text.makeCode} <span class="muted">{app.fullRulesName(rules)}</span></h2>
      <Form action={text.create} primary={false} submit={make}>
        <p class="muted">{boards > 1 ? text.secretsHelp(boards) : text.secretHelp}</p>
        <SecretField {rules} label={text.secret} bind:value={secret} oninput={() => (code = undefined)} />
      </Form>
    </section>
  </div>
  {#if code}
    {const made = $derived(code)}
    <section class="panel stack" aria-label={text.yourCode}>
      <!-- It wraps between its groups, so that all of a long code can be read out or copied to a blackboard. -->
      <p
        class="code"
        aria-live="polite"
        {@attach (shown) => shown.parentElement?.scrollIntoView({ block: 'nearest' })}
      >
        {made}
      </p>
      <div class="row">
        <CopyButton primary label={text.copy} text={text.invitation(made)} />
        <button class="button" onclick={async () => (app.problem = await open(made))}>{text.playHere}</button>
      </div>
      <p class="muted">{text.about}</p>
    </section>
  {/if}
  <Unfinished views={unfinished.value ?? []} onopen={showPlay} />
</div>

<style>
  .columns {
    --column: 20rem;
    gap: var(--gap);
  }

  .stack {
    gap: var(--gap);
  }

  .field {
    font-size: 1.2rem;
  }

  .panel {
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  .code {
    font-size: clamp(1.4rem, 3.2vw, 2.4rem);
    font-weight: 800;
    letter-spacing: 0.05em;
    word-break: normal;
    user-select: all;
  }
</style>
