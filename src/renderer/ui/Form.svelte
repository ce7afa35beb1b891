<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Problem } from '../../bridge/problems'
  import { app } from '../app.svelte'

  interface Props {
    action: string
    primary?: boolean
    /** Gives the reason if it fails. */
    submit: () => Promise<Problem | undefined> | void
    children: Snippet
  }

  const { action, primary = true, submit, children }: Props = $props()

  let problem = $state.raw<Problem>()
  let busy = false

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault()
    // The browser would say this itself, in its own language.
    const form = event.currentTarget
    const lacking = form.querySelector<HTMLElement>(':is(input, textarea):invalid')
    lacking?.focus()
    if (busy) return
    busy = true
    problem = lacking ? { code: 'fillIn' } : ((await submit()) ?? undefined)
    busy = false
    // What was refused is mended where it was typed.
    const fields = form.querySelectorAll<HTMLElement>('input.field')
    if (problem && fields.length === 1) fields[0].focus()
  }
</script>

<form class="stack" novalidate {onsubmit}>
  {@render children()}
  {#key problem}{#if problem}<p
        class="alarm"
        role="alert"
        {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}
      >
        {app.text.problem(problem)}
      </p>{/if}{/key}
  <button class={['button', { primary }]}>{action}</button>
</form>
