<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import type { PlayView } from '../../../bridge/calls/play'
  import type { PairRecord } from '../../../bridge/calls/stats'
  import type { Problem } from '../../../bridge/problems'
  import { isSameName } from '../../../bridge/same-name'
  import type { Rules } from '../../../domain/games'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import Form from '../../ui/Form.svelte'
  import SecretField from '../../board/SecretField.svelte'

  /* Two people type their secrets, one after the other. */

  interface Props {
    rules: Rules
    names: string[]
    rematchOf?: PairRecord['latest']
    onback: () => void
    onstart: (view: PlayView) => void
  }

  const { rules, names, rematchOf, onback, onstart }: Props = $props()

  const { duel: text } = $derived(app.text)
  let seat = $state(0)
  let typed = $state('')
  let firstSecret = ''

  async function next(): Promise<Problem | undefined> {
    const [player, rival] = [
      { name: names[0], secret: firstSecret },
      { name: names[1], secret: typed },
    ]
    const reply = await (seat === 0
      ? call('checkSecret', { rules, secret: typed })
      : call('duelPerson', { rules, player, rival, rematchOf: rematchOf?.id }))
    // The reason may name a tile of it, so a refused secret is typed again whole.
    ;[firstSecret, typed] = [seat === 0 ? typed : firstSecret, '']
    if (!reply.ok) return reply.refusal
    if (reply.value) onstart(reply.value)
    seat = 1
  }
</script>

<section class="panel stack" aria-labelledby="secret-title">
  <EyeOff />
  <h2 id="secret-title" aria-live="polite">{text.secretOf(names[seat])}</h2>
  <p class="muted">{text.lookAway(names[1 - seat])}</p>
  {#key seat}
    <Form action={seat === 0 ? text.next : text.start} submit={next}>
      <SecretField {rules} label={text.secretOf(names[seat])} bind:value={typed} focused />
    </Form>
  {/key}
  <p class="muted">
    {app.fullRulesName(rules)} · {text.begins(names[isSameName(rematchOf?.beginner ?? '', names[0]) ? 1 : 0])}
  </p>
  <button class="button quiet" onclick={onback}>{text.back}</button>
</section>

<style>
  section {
    align-items: center;
    place-self: center;
    width: min(100%, 34rem);
    padding-block: clamp(0.5rem, 6vh - 1rem, 2.5rem);
    text-align: center;
    overflow-wrap: anywhere;
  }

  section > :global(.lucide) {
    font-size: clamp(1.5rem, 7vh, 3.5rem);
  }

  h2 {
    font-size: 1.7rem;
  }

  section > :global(form) {
    width: min(100%, 22rem);
  }
</style>
