# In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Gallery

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: gallery

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npx -y pnpm@10 install --frozen-lockfile
      - run: npx -y pnpm@10 build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: packages/web-components/dist/gallery
      - id: deploy
        uses: actions/deploy-pages@v5
