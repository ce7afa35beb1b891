<script lang="ts">
  import { app } from '../app.svelte'
  import type { Confirmation } from './confirmation'
  import Dialog from './Dialog.svelte'

  const {
    question,
    detail,
    action,
    cancel,
    onconfirm,
    onclose = () => (app.dialog = undefined),
  }: Confirmation = $props()

  function confirm(): void {
    onconfirm()
    onclose()
  }
</script>

<Dialog title={question} {onclose}>
  <p>{detail}</p>
  <div class="row">
    <button class="button" data-first onclick={onclose}>{cancel ?? app.text.app.cancel}</button>
    <button class="button primary" onclick={confirm}>{action}</button>
  </div>
</Dialog>

<style>
  .row {
    justify-content: end;
  }
</style>
