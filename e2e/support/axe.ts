import { expect, type Page } from '@playwright/test'
import axe from 'axe-core'

/** Every rule of axe, with those of WCAG 2.2 that it leaves off by default. */
export async function expectAccessible(page: Page, where: string): Promise<void> {
  // Loading axe costs more than a check does, so a page keeps it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source}; true`)
  const found = await page.evaluate(async () => {
    document.getAnimations().forEach((animation) => animation.finish())
    const { run }: typeof axe = Reflect.get(window, 'axe')
    const { violations } = await run({
      rules: { 'target-size': { enabled: true } },
      resultTypes: ['violations'],
    })
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    )
  })
  expect.soft(found, where).toEqual([])
}
