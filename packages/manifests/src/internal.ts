// What the command shares with this package. It is not public API: it changes with them, in any release.
export { filesIn, statOf } from './read/files';
export { reasonOf } from './report/error';
export { withoutStrayValues } from './read/stray-values';
export { hasData, HIDDEN, isCustom, isSecret } from './report/secrets';
export { count, someOf } from './report/words';
export { MAX_BYTES } from './yaml/limits';
export { Source } from './yaml/source';
export { folderFiles, YAML, type Syntax } from './folder/files';
export { outputChecks, outputSubjects, type OutputOptions } from './folder/objects';
export { plainScalar } from './yaml/schema';
export { hookOf, hookOrder, reasonToLeaveOut } from './include/hooks';
export { checkOptions, include, namespaceOf, writtenAt, type Sourced } from './include/include';
export { titleOf } from './include/keys';
export { fileNames } from './folder/file-names';
export { readBytes, sourceOf } from './read/files';
export { documentsOf } from './yaml/documents';
