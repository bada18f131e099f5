import js from "@eslint/js";

// The shell's files are joined into one script and share their names, which the type check follows.
export default [
    js.configs.recommended,
    {
        languageOptions: { sourceType: "script" },
        rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }], eqeqeq: "error" },
    },
];
