# A push to main publishes the site to GitHub Pages. A tag such as v0.1.0 makes a release with the
# packages. docs/publishing.md has the settings.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

# A deployment is never cut off, and an older one never overtakes a newer.
concurrency: publish-${{ github.ref }}

defaults:
  run:
    shell: bash

jobs:
  site:
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install git
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the site, and run its main test
        run: ./run web test "a link, a slider and a formula"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build-web/site

  pages:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  packages:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    # The oldest Debian that is tested, because the packages need a system at least as new.
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install git
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the program's version
        run: |
          if ! grep -qF "project(shmuplab VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in CMakeLists.txt."
            exit 1
          fi
      - run: ./run package
      - run: ./run package windows
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build-packages/shmuplab*
          if-no-files-found: error

  release:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      # A release that was drafted on GitHub's page is there before its tag.
      - name: Attach the packages to the release
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" packages/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
          fi
