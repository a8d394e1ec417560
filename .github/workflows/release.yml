name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make dist
      - name: Check that the tag is the version of both distributions
        run: ls "dist/mcp_codec-${GITHUB_REF_NAME#v}.tar.gz" "dist/mcp_codec_gen-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist/
          if-no-files-found: error

  # The only job that may publish runs none of the project's code.
  publish:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - { project: mcp-codec, files: mcp_codec }
          - { project: mcp-codec-gen, files: mcp_codec_gen }
    environment: release-${{ matrix.project }}
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: built
      - run: mkdir dist && mv "built/$FILES"-* dist/
        env:
          FILES: ${{ matrix.files }}
      - uses: pypa/gh-action-pypi-publish@release/v1
