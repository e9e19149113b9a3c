import { text } from './define';

const HOST_PART = '[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?';
const REGISTRY = new RegExp(`^(?:${HOST_PART}(?:\\.${HOST_PART})*|\\[[a-fA-F0-9:]+\\])(?::\\d+)?$`);
const PATH_PART = /^[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*$/;
const TAG_AND_DIGEST = /(?::\w[\w.-]{0,127})?(?:@(?:sha256:[a-f0-9]{64}|sha384:[a-f0-9]{96}|sha512:[a-f0-9]{128}))?$/;

/** The grammar by which the kubelet reads an image, or else reports InvalidImageName. */
function isImage(reference: string): boolean {
  const name = reference.replace(TAG_AND_DIGEST, '');
  if (name.length > 255 || /^[a-f0-9]{64}$/.test(reference)) return false;
  const parts = name.split('/');
  return parts.every((part, index) => PATH_PART.test(part) || (index === 0 && parts.length > 1 && REGISTRY.test(part)));
}

export const image = text(
  'image/malformed',
  'an image reference',
  'Write [registry/]repository[:tag][@sha256:digest], with a lower-case repository, and no scheme or spaces.',
  isImage,
);
