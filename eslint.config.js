import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const BASICS = ["text", "files", "archive"];
const GRADING = ["judge", "intake", "authoring", "grader"];

/** The packages that each folder may import. */
const IMPORT_DIRECTION = {
  "packages/text": [],
  "packages/files": ["text"],
  "packages/archive": ["text", "files"],
  "packages/io": BASICS,
  "packages/core": [],
  "packages/design-*": ["core"],
  "packages/compare": [...BASICS, "core", "design-[^/]+", "pages"],
  "packages/sandbox": ["text", "files"],
  "packages/coach": ["text", "sandbox"],
  "packages/judge": ["text", "files", "sandbox", "coach"],
  "packages/intake": [...BASICS, "sandbox", "judge"],
  "packages/authoring": [...BASICS, "sandbox", "judge", "intake"],
  "packages/grader": [...BASICS, "judge", "intake", "authoring"],
  "packages/workspace": [...BASICS, ...GRADING],
  "packages/pages": [...BASICS, "judge", "intake"],
  "packages/editor": [...BASICS, "sandbox", "judge", "intake", "authoring", "workspace", "pages"],
  "packages/classroom": [...BASICS, ...GRADING, "pages"],
  "packages/desk": [...BASICS, ...GRADING, "pages", "classroom"],
  "packages/lab": [...BASICS, "core", "compare", "sandbox", "judge", "authoring", "pages", "coach"],
  "packages/cli": [
    ...BASICS,
    ...GRADING,
    "core",
    "compare",
    "workspace",
    "editor",
    "classroom",
    "desk",
    "lab",
  ],
  "assignments/*/tests": ["core", "grader"],
  "assignments/*/starter": [],
  "solutions/*/{src,others}": [],
};

function importRule([folder, allowed]) {
  const patterns = [
    {
      regex: `^@bingo-kit/(?!(${allowed.join("|")})(/|$))`,
      message: `${folder} may import only these packages: ${allowed.join(", ") || "none"}.`,
    },
    {
      regex: "^(\\.\\./)+(packages|assignments|solutions|[^/]+/src)(/|$)",
      message: "Import a package by its name. Assignments and solutions are loaded by path.",
    },
  ];
  return { files: [`${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  globalIgnores(["**/dist", "sample-class"]),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: "./tsconfig.json" } },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["**/*.test.ts", "**/*.js"],
    extends: [typescript.configs.disableTypeChecked],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    // The fields assignment asks for a class of statics, as a first Java program has.
    files: ["{assignments,solutions}/**/fields/**"],
    rules: { "@typescript-eslint/no-extraneous-class": "off" },
  },
  {
    // A stub cannot use its parameters yet.
    files: ["**/starter/**"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  Object.entries(IMPORT_DIRECTION).map(importRule),
  {
    // These run in a browser too.
    files: [
      "packages/{text,sandbox,coach,judge,pages}/src/**",
      "packages/{editor,desk,lab}/src/{page,worker}/**",
      "packages/compare/src/game/**",
      "packages/{classroom/src/pages,compare/src/page}/{browser,student-*,live-game,state-views}.tsx",
    ],
    ignores: [
      "**/*.test.ts",
      "**/host/node.ts",
      "**/build-library.ts",
      "**/colors.ts",
      "**/offline-page.tsx",
      "**/guest/**",
    ],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: {
      // The oldest browsers are in package.json.
      "compat/compat": "error",
      "no-restricted-globals": ["error", "process", "Buffer"],
      "@typescript-eslint/no-restricted-imports": [
        "error",
        { patterns: ["node:*"], paths: ["@bingo-kit/files"] },
      ],
    },
  },
);
