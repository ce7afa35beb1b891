<script lang="ts">
  import type { PlayView } from '../../bridge/calls/play'
  import { dayShareText } from '../../messages/share'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { memory, remember } from '../memory'
  import CopyButton from '../ui/CopyButton.svelte'
  import Option from '../ui/Option.svelte'

  /** A `quiet` one is only the button, and keeps to what was chosen on Today. */
  const { views, quiet = false }: { views: PlayView[]; quiet?: boolean } = $props()

  const { today, coach } = $derived(app.text)
  let withSkill = $state(memory.sharesSkill ?? false)

  async function remarkOn({ id }: PlayView): Promise<string | undefined> {
    const reply = withSkill && !app.settings.beginner ? await call('review', { id }) : undefined
    if (!reply?.ok) return undefined
    const parts = (['skill', 'luck'] as const).map(
      (name) => reply.value[name] !== null && `${coach[name]} ${Math.round(reply.value[name])}`,
    )
    return parts.filter(Boolean).join(' · ')
  }

  async function text(): Promise<string> {
    const dailies = await Promise.all(views.map(async (view) => ({ view, remark: await remarkOn(view) })))
    return dayShareText(app.text, dailies, app.settings.colourBlind)
  }
</script>

{#if !quiet && !app.settings.beginner}
  <Option
    label={today.withSkill}
    checked={withSkill}
    onchange={(on) => remember('sharesSkill', (withSkill = on))}
  />
{/if}
<CopyButton {quiet} label={today.share} {text} />
