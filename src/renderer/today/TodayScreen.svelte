<script lang="ts">
  import { app } from '../app.svelte'
</script>

<div class="page"><h1>{app.text.today.title}</h1></div>
