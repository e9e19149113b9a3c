// What the command and @kubeloom/helm share with this package. It is not public API: it changes in any release.
export { fileNames } from './folder/file-names';
export { folderFiles, YAML, type Syntax } from './folder/files';
export { outputChecks, outputSubjects, withAnnotations, type OutputOptions } from './folder/objects';
export { hookOf, hookOrder, reasonToLeaveOut } from './include/hooks';
export { checkOptions, include, namespaceOption, writtenAt, type Sourced } from './include/include';
export { readWithSource } from './read';
export { filesIn, readSource, statOf } from './read/files';
export type { ManifestWithSource } from './read/manifest';
export { withoutStrayValues } from './read/stray-values';
export { ManifestError, reasonOf } from './report/error';
export { nameOf, namespaceOf, titleOf } from './report/identity';
export { hasData, HIDDEN, isCustom, isSecret } from './report/secrets';
export { count, someOf } from './report/words';
export { documentsOf } from './yaml/documents';
export { laidOut } from './yaml/layout';
export { TEMPLATE } from './yaml/problems';
export { plainScalar } from './yaml/schema';
export { Source } from './yaml/source';
