/** A whole page in one file, for people who can't host a script. */
export function onePage(
  title: string,
  markup: string,
  script: string,
  { styleSheet = "", lang = "en" } = {},
): string {
  // The minifier has already escaped anything in the script that would end its element early.
  return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<style>
  body { margin: 0; background: light-dark(#e9e2d2, #0e1211) }
  main { display: grid; place-items: start center; padding: 3vmin }
${styleSheet}</style>
<main>${markup}</main>
<script>${script}</script>
</html>
`;
}
