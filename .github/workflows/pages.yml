# Publishes the site to GitHub Pages. For live rooms, set the repository's variable DOTBOX_ROOMS to a server's address.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask site --release --public-url "$PUBLIC_URL" ${ROOMS:+--rooms "$ROOMS"}
        env:
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
          ROOMS: ${{ vars.DOTBOX_ROOMS }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site/release

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
