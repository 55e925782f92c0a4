name: Problems

# Never pull_request_target: a contributor's code must meet no secret and no write token.
on:
  pull_request:
    paths: ["problems/**"]

permissions:
  contents: read

concurrency:
  group: problems-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Check the changed problems
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # the merge commit, and the branch that it goes into
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install fumehood
        run: python -m pip install --editable .
      - name: Read every problem folder
        run: fumehood list --suite problems
      - name: Run the gate
        shell: bash
        run: |
          git diff -z --name-only --no-renames HEAD^1 HEAD -- problems/ |
            cut -z -d / -f 1,2 | sort -z -u > "$RUNNER_TEMP/changed"
          folders=()
          while IFS= read -r -d '' path; do
            if [ -d "$path" ]; then folders+=("$path"); fi
          done < "$RUNNER_TEMP/changed"
          if [ "${#folders[@]}" -eq 0 ]; then
            echo "No problem folder was added or changed."
            exit 0
          fi
          # Ubuntu 24.04 denies bubblewrap its user namespace, and the runner has Docker.
          fumehood check --sandbox docker "${folders[@]}"
