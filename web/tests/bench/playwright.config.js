import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.js';

// The server at its defaults, as users have it.
export default defineConfig(tests, { testDir: '.', timeout: 600_000, use: { serverFlags: [] } });
