<script lang="ts">
  import type { Problem } from '../../bridge/problems'
  import { type Rules } from '../../domain/games'
  import { DUEL_LEVELS, type DuelLevel } from '../../domain/play/modes'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { showPlay } from '../play/actions'
  import { tables } from '../play/board.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Option from '../ui/Option.svelte'
  import Form from './Form.svelte'
  import RuleFields from './RuleFields.svelte'

  const { dialogs, names } = $derived(app.text)
  const shown = tables.baseball.view
  let rules = $state.raw<Rules>(shown?.duel ? shown.rules : app.settings.baseball)
  let level = $state<DuelLevel>(shown?.duel?.level ?? 'regular')
  let inHead = $state(shown?.duel !== undefined && !shown.duel.secret)
  let secret = $state('')

  async function start(): Promise<Problem | undefined> {
    if (rules.game !== 'baseball') return
    const reply = await call('startDuel', { rules, level, secret: inHead ? undefined : secret })
    if (!reply.ok)
      return reply.refusal.code === 'empty'
        ? { code: 'tooShort', length: rules.digits, unit: 'digit' }
        : reply.refusal
    showPlay(reply.value)
    app.dialog = undefined
  }
</script>

<Dialog title={names.mode.duel} width="50rem">
  <p class="muted">{dialogs.duelHelp}</p>
  <Form action={dialogs.startDuel} submit={start}>
    <div class="columns">
      <fieldset class="stack">
        <legend class="label">{dialogs.level}</legend>
        {#each DUEL_LEVELS as name (name)}
          <Option
            group="level"
            label={names.level[name]}
            help={dialogs.levelHelp[name]}
            checked={level === name}
            onchange={() => (level = name)}
          />
        {/each}
      </fieldset>
      <div class="stack"><RuleFields bind:rules /></div>
      <fieldset class="stack">
        <legend class="label">{dialogs.hiding}</legend>
        <Option
          group="hiding"
          label={dialogs.typeNumber}
          help={dialogs.typeNumberHelp}
          checked={!inHead}
          onchange={() => (inHead = false)}
        />
        {#if !inHead}
          <input
            class="field"
            data-first
            bind:value={secret}
            aria-label={dialogs.hiding}
            inputmode="numeric"
            maxlength="20"
            autocomplete="off"
          />
        {/if}
        <Option
          group="hiding"
          label={dialogs.keepInHead}
          help={dialogs.keepInHeadHelp}
          checked={inHead}
          onchange={() => (inHead = true)}
        />
      </fieldset>
    </div>
  </Form>
</Dialog>
