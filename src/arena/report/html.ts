import { createHash } from 'node:crypto';
import type { ReportData } from './replays';

/** `page/`, as the build bundles it. */
export interface PageAssets {
  readonly script: string;
  readonly style: string;
}

/** One self-contained page. What bots said enters it only as JSON, which the script shows only as text. */
export function reportOf(data: ReportData, { script, style }: PageAssets): string {
  const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Battleship arena</title>
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}
