/** The compiler options for students' code. The checks and a workspace's tsconfig.json share them. */
export const STUDENT_COMPILER_OPTIONS = {
  strict: true,
  target: "es2023",
  lib: ["es2023"],
  types: ["node"],
  module: "preserve",
  allowImportingTsExtensions: true,
  forceConsistentCasingInFileNames: false,
  noEmit: true,
  skipLibCheck: true,
};
