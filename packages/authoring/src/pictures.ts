// The pictures that a handout shows, as in ![A card](card.png).
import { extname, join, posix } from "node:path";
import { InputError } from "@bingo-kit/basics";
import { readBytes } from "@bingo-kit/basics/node";
import type { Claim } from "./claim.ts";

const MAX_PICTURE_BYTES = 2_000_000;
const MEDIA_TYPES: Record<string, string | undefined> = {
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
};

export interface Picture {
  /** As Markdown gives it, with escapes such as %20. */
  address: string;
  /** Inside the assignment's folder, and so inside a workspace. */
  path: string;
  mediaType: string;
  bytes: Uint8Array;
}

export async function picturesIn(
  folder: string,
  handout: string,
): Promise<{ pictures: Picture[]; problems: string[] }> {
  // Imported here, as `grade` shares this bundle and has no use for it.
  const { default: MarkdownIt } = await import("markdown-it");
  const markdown = new MarkdownIt();
  const addresses = markdown
    .parse(handout, {})
    .flatMap(({ children }) => children ?? [])
    .filter(({ type }) => type === "image")
    .map((image) => String(image.attrGet("src")))
    .filter((address) => !address.startsWith("data:"));

  const pictures: Picture[] = [];
  const problems: string[] = [];
  for (const address of new Set(addresses)) {
    try {
      pictures.push({ address, ...readPicture(folder, markdown.normalizeLinkText(address)) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
    }
  }
  return { pictures, problems };
}

/** No claim is made of a handout without pictures. */
export async function pictureClaims(folder: string, handout: string): Promise<Claim[]> {
  const { pictures, problems } = await picturesIn(folder, handout);
  const statement = "the handout's pictures go into the workspace and the web page";
  return pictures.length + problems.length > 0 ? [{ statement, problems }] : [];
}

export function filesOfPictures(pictures: Picture[]): Record<string, Uint8Array> {
  return Object.fromEntries(pictures.map(({ path, bytes }) => [path, bytes]));
}

function readPicture(folder: string, written: string): Omit<Picture, "address"> {
  const path = posix.normalize(written);
  if (/^(\/|\.\.\/)|[:\\]/.test(path))
    throw new InputError(
      `${written}: put it in the assignment's folder, and give its path from there, with / between folders`,
    );
  const mediaType = MEDIA_TYPES[extname(path).toLowerCase()];
  if (!mediaType)
    throw new InputError(
      `${written}: a picture's name must end in one of ${Object.keys(MEDIA_TYPES).join(" ")}`,
    );
  return { path, mediaType, bytes: readBytes(join(folder, path), MAX_PICTURE_BYTES) };
}
