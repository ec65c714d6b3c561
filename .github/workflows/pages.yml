name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

# GitHub's Ubuntu image comes with the Python, Node, Chrome and Firefox that make needs.
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: make test sweeps

  other-browsers:
    # A later Ubuntu may call webkit2gtk-driver by another name.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb mosquitto
      - run: make browsers

  deploy:
    if: github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v6
      # A repository's variable can't be empty, so "none" stands for links only.
      - run: |
          case "$RELAYS" in "") unset RELAYS ;; none) RELAYS= ;; esac
          make site
        env:
          RELAYS: ${{ vars.RELAYS }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
