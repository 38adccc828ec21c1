import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

/** The packages that each folder may import. */
const IMPORT_DIRECTION = {
  "packages/io": [],
  "packages/core": ["io"],
  "packages/design-*": ["core"],
  "packages/compare": ["io", "core", "design-[^/]+"],
  "packages/sandbox": ["io"],
  "packages/grader": ["io", "sandbox"],
  "packages/workspace": ["io", "grader"],
  "packages/classroom": ["io", "grader"],
  "packages/cli": ["io", "core", "compare", "grader", "workspace", "classroom"],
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
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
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
    files: ["{assignments,solutions}/fields/**"],
    rules: { "@typescript-eslint/no-extraneous-class": "off" },
  },
  {
    // A stub cannot use its parameters yet.
    files: ["**/starter/**"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  Object.entries(IMPORT_DIRECTION).map(importRule),
);
