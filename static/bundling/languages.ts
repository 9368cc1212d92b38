/**
 * Builds the client once for each language, as `index.de.html` and `assets/de/`. Each script carries
 * the messages that its own code mentions, so a visitor downloads no other page's and no other language.
 */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Plugin, Rollup } from 'vite';
import { keysMentioned, readCatalogue } from './messages';

const FOLDER = `${import.meta.dirname}/../src/i18n`;
const LOADED = '(globalThis.cuttleMessages ??= {})';

/** `cuttle review` says the reasons for moves too, so they are kept with the server's text. */
function readLanguage(name: string): Record<string, unknown> {
  const reasons = `${import.meta.dirname}/../../src/cuttle/i18n/${name}/reasons.json`;
  return {
    ...readCatalogue(`${FOLDER}/${name}`),
    ...(existsSync(reasons) && JSON.parse(readFileSync(reasons, 'utf8'))),
  };
}

/** Each language's messages. English fills a translation's gaps. */
function readCatalogues(): Record<string, Record<string, unknown>> {
  const folders = readdirSync(FOLDER, { withFileTypes: true }).filter((each) => each.isDirectory());
  const english = readLanguage('en');
  return Object.fromEntries(
    folders.map(({ name }) => [name, { ...english, ...readLanguage(name) }]),
  );
}

export function languages(): Plugin {
  const catalogues = readCatalogues();
  const digest = createHash('sha256').update(JSON.stringify(catalogues)).digest('hex');
  const keys = Object.keys(catalogues.en);

  function keysOf({ modules, facadeModuleId }: Rollup.OutputChunk): string[] {
    if (facadeModuleId?.endsWith('/src/i18n/everything.ts')) return keys;
    const sources = Object.entries(modules).filter(([id]) => /\.(ts|svelte)$/.test(id));
    return keysMentioned(sources.map(([, { code }]) => code).join('\n'), keys);
  }

  function withMessages(code: string, own: string[], language: string): string {
    if (!own.length) return code;
    const added = Object.fromEntries(own.map((key) => [key, catalogues[language][key]]));
    return `Object.assign(${LOADED},${JSON.stringify(added)});\n${code}`;
  }

  return {
    name: 'languages',
    apply: 'build',
    enforce: 'pre',
    load: (id) =>
      /\/src\/i18n\/(bundled|everything)\.ts$/.test(id) ? `export default ${LOADED};` : null,
    augmentChunkHash: () => digest,

    generateBundle: {
      // After Vite has written the page, and the names of the files to preload.
      order: 'post',
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((each) => each.type === 'chunk');
        const mentioned = new Map(chunks.map((chunk) => [chunk.fileName, keysOf(chunk)]));
        const translations = Object.keys(catalogues).filter((language) => language !== 'en');
        const moved = (text: string, language: string) =>
          text.replace(/assets\/(?=[\w.-]+\.js\b)/g, `assets/${language}/`);
        const emit = (fileName: string, source: string) =>
          this.emitFile({ type: 'asset', fileName, source });

        for (const chunk of chunks) {
          // A file's imports run before it, so their messages are there already.
          const imported = new Set(chunk.imports.flatMap((file) => mentioned.get(file) ?? []));
          const own = mentioned.get(chunk.fileName)!.filter((key) => !imported.has(key));
          for (const language of translations) {
            const code = withMessages(moved(chunk.code, language), own, language);
            emit(moved(chunk.fileName, language), code);
          }
          chunk.code = withMessages(chunk.code, own, 'en');
        }
        const page = String((bundle['index.html'] as Rollup.OutputAsset).source);
        for (const language of translations) {
          const translated = moved(page, language).replace('lang="en"', `lang="${language}"`);
          emit(`index.${language}.html`, translated);
        }
      },
    },
  };
}
