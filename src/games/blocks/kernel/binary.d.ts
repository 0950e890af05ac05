/** The compiled kernel in base64, as `#blocks-kernel`. scripts/kernel-binary.ts makes it from `assembly/`. */
export const binary: string;
