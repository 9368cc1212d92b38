// @vitest-environment node
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const linter = new ESLint({ cwd: import.meta.dirname });

test.each([
  ['src/ui/a.ts', "import '../lobby/games';", false],
  ['src/ui/a.ts', "void import('../lobby/games');", false],
  ['src/api/a.ts', "import '../session.svelte';", false],
  ['src/a.ts', "import './ui/toast.svelte';", false],
  ['src/table/layout/a.ts', "export * from '../../game/types';", false],
  ['src/ui/A.svelte', "<script>import '../shell/links';</script>", false],
  ['src/lobby/a.ts', "import '../ui/toast.svelte';", true],
  ['src/ui/a.ts', "import '../session.svelte';", true],
])('%s: %s', { timeout: 60_000 }, async (filePath, code, allowed) => {
  const [{ messages }] = await linter.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['no-restricted-syntax']);
});
