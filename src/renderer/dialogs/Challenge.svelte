<script lang="ts">
  import { untrack } from 'svelte'
  import { LONGEST } from '../../bridge/limits'
  import type { Problem } from '../../bridge/problems'
  import type { PlayView } from '../../bridge/views'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { nextRules, showPlay } from '../play/actions'
  import type { Table } from '../play/board.svelte'
  import CopyButton from '../ui/CopyButton.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Form from './Form.svelte'

  const { table }: { table: Table } = $props()

  const { dialogs, names, play } = $derived(app.text)
  const rules = untrack(() => nextRules(table))
  let pasted = $state('')
  let secret = $state('')
  let code = $state<string>()
  let unfinished = $state.raw<PlayView | null>()

  void app
    .ask('findUnfinished', { game: rules.game, mode: 'challenge' })
    .then((found) => (unfinished = found))

  function show(view: PlayView): undefined {
    showPlay(view)
    app.dialog = undefined
  }

  async function open(): Promise<Problem | undefined> {
    const reply = await call('openCode', { text: pasted })
    return reply.ok ? show(reply.value) : reply.refusal
  }

  async function make(): Promise<Problem | undefined> {
    const reply = await call('makeCode', { rules, secret })
    code = reply.ok ? reply.value : undefined
    return reply.ok ? undefined : reply.refusal
  }
</script>

<Dialog title={names.mode.challenge} width="44rem">
  <div class="columns">
    <section class="stack">
      <h3>{dialogs.haveCode}</h3>
      <Form action={dialogs.openCode} submit={open}>
        <p id="code-help" class="muted">{dialogs.codeHelp}</p>
        <input
          class="field"
          data-first
          bind:value={pasted}
          aria-label={dialogs.code}
          aria-describedby="code-help"
          placeholder="FC1-…"
          maxlength={LONGEST.message}
          autocomplete="off"
        />
      </Form>
      {#if unfinished}
        {const view = $derived(unfinished)}
        <button class="button" onclick={() => show(view)}>{dialogs.resumeChallenge}</button>
      {/if}
    </section>
    <section class="stack">
      <h3>{dialogs.makeCode}</h3>
      <Form action={dialogs.create} primary={false} submit={make}>
        <p id="secret-help" class="muted">
          {dialogs.secretHelp} ({app.fullRulesName(rules)})
        </p>
        <input
          class="field"
          bind:value={secret}
          oninput={() => (code = undefined)}
          aria-label={dialogs.secret}
          aria-describedby="secret-help"
          placeholder={dialogs.secret}
          required
          maxlength="40"
          autocomplete="off"
        />
      </Form>
      {#if code}
        <input
          class="field code"
          readonly
          value={code}
          aria-label={dialogs.yourCode}
          {@attach (field) => field.select()}
        />
        <CopyButton primary label={play.challengeFriend} text={play.invitation(code)} />
      {/if}
    </section>
  </div>
</Dialog>

<style>
  .code {
    font-weight: 700;
    text-align: center;
  }
</style>
