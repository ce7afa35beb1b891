<script lang="ts">
  import { LONGEST_PLAYER_NAME, type PlayerView } from '../../bridge/calls/players'
  import type { Problem } from '../../bridge/problems'
  import { isSameName } from '../../bridge/same-name'
  import { MESSAGES } from '../../messages'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import Dialog from '../ui/Dialog.svelte'
  import Form from '../ui/Form.svelte'
  import Option from '../ui/Option.svelte'
  import { beginnersSettings } from './beginner'
  import { players } from './players.svelte'

  /** Without a `player` it adds one. */
  const { player }: { player?: PlayerView } = $props()

  const text = $derived(app.text.players)
  let name = $derived(player?.name ?? '')
  let isBeginner = $state(false)

  async function submit(): Promise<Problem | undefined> {
    const guests = Object.values(MESSAGES).map(({ players }) => players.guest)
    const guest = guests.find((guest) => isSameName(guest, name))
    if (guest) return { code: 'nameTaken', name: guest }
    const reply = await (player
      ? call('renamePlayer', { id: player.id, name })
      : call('addPlayer', { name, settings: isBeginner ? beginnersSettings() : undefined }))
    if (!reply.ok) return reply.refusal
    await players.refresh()
    app.dialog = undefined
  }
</script>

<Dialog title={player ? text.rename(text.nameOf(player)) : text.addTitle} width="24rem">
  <Form action={player ? text.renameAction : text.addAction} {submit}>
    <label class="stack">
      <span class="label">{text.name}</span>
      <input
        class="field"
        data-first
        required
        pattern=".*\S.*"
        maxlength={LONGEST_PLAYER_NAME}
        autocomplete="off"
        bind:value={name}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
    {#if !player}
      <Option
        label={text.beginner}
        help={text.beginnerHelp}
        checked={isBeginner}
        onchange={(on) => (isBeginner = on)}
      />
    {/if}
  </Form>
</Dialog>
