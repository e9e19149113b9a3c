// Compares us with the server on a library of policies: npx tsx tools/conformance/src/admission/testing/library.ts FOLDER
// The folder's YAML files hold the policies, their parameters, CRDs, and objects to judge beside those of the corpus.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { kindSchema } from '@kubeloom/core/internal';
import { startLab, type Json } from '@kubeloom/lab';
import { documentsOf, readSource } from '@kubeloom/manifests/internal';
import { corpusFiles, corpusObjects } from '../../testing/corpus';
import { installCrds } from '../../testing/crds';
import { compare, install, Tally } from './compare';
import { bindingOf } from './policies';
import { CONTROLLERS, populate } from './world';

/** Their warnings must fit in one reply. */
const AT_ONCE = 6;

async function main(folder: string): Promise<void> {
  const all: Json[] = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.ya?ml$/.test(file))
    .flatMap((file) => documentsOf(readSource(join(folder, file))).map(({ value }): Json => value))
    .filter((object) => object?.metadata?.name);
  const ofKind = (wanted: string): Json[] => all.filter(({ kind }) => kind === wanted);
  const [crds, policies] = [ofKind('CustomResourceDefinition'), ofKind('ValidatingAdmissionPolicy')];
  const params = all.filter(({ kind }) => policies.some(({ spec }) => spec.paramKind?.kind === kind));
  const own = all.filter((object) => ![crds, policies, params].some((list) => list.includes(object)));
  const corpus = corpusFiles()
    .flatMap(corpusObjects)
    .filter(({ apiVersion, kind }) => kindSchema(apiVersion, kind));

  const lab = await startLab({ controllers: CONTROLLERS });
  await installCrds(lab, crds);
  const cases = await populate(lab, [...own, ...corpus]);
  const refs: Json[] = [];
  for (const [index, object] of params.entries())
    refs.push(
      await lab.create({
        ...object,
        metadata: { name: `params-${index}`, namespace: object.metadata.namespace && 'n0' },
      }),
    );
  const pairs = policies.flatMap((policy) => {
    const mine = refs.filter(({ kind }) => kind === policy.spec.paramKind?.kind);
    return (mine.length > 0 ? mine : [undefined]).map((object, index) => {
      const name = `${policy.metadata.name.slice(0, 24)}x${policies.indexOf(policy)}x${index}`;
      const paramRef = object && {
        name: object.metadata.name,
        namespace: object.metadata.namespace,
        parameterNotFoundAction: 'Allow',
      };
      return [{ ...policy, metadata: { name } }, bindingOf(name, { paramRef })];
    });
  });

  const tally = new Tally();
  for (let start = 0; start < pairs.length; start += AT_ONCE) {
    const some = pairs.slice(start, start + AT_ONCE);
    const remove = await install(lab, some.flat(), String(start));
    await compare(
      lab,
      cases,
      some.map(([policy]) => policy),
      tally,
    );
    await remove();
  }
  await lab.stop();
  console.log(
    [...tally.unknown, ...tally.wrong, `${cases.length} objects, ${policies.length} policies, ${tally}`].join('\n'),
  );
  process.exitCode = tally.wrong.length > 0 ? 1 : 0;
}

void main(process.argv[2] ?? '.');
