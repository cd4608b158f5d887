name: Linksift
description: Checks the links of a repository's Markdown, a built site or a live one, and annotates the lines to edit
branding:
  icon: link
  color: blue

inputs:
  args:
    description: The command and its options. Quotes group words, and "check" expands patterns such as docs/**/*.md
    default: crawl .
  cache:
    description: How long an outside link that was fine is not requested again. Leave it empty for no cache
    default: 1d

runs:
  using: composite
  steps:
    - name: Build Linksift
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npm ci --ignore-scripts --no-audit --no-fund
        for mode in node viewer; do npx vite build --mode "$mode" --logLevel warn; done

    - name: Restore the cache of outside links
      if: inputs.cache != ''
      uses: actions/cache/restore@v4
      with:
        path: ~/.cache/linksift/links
        key: linksift-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: linksift-${{ github.job }}-

    - name: Check the links
      shell: bash
      env:
        LINKSIFT_ARGS: ${{ inputs.args }}
        LINKSIFT_CACHE: ${{ inputs.cache }}
      run: |
        # The input is split into words, and never run as shell code.
        words=$(xargs printf '%s\n' <<<"$LINKSIFT_ARGS")
        args=()
        shopt -s globstar
        while IFS= read -r word; do
          if [[ ${args[0]:-} == check && $word =~ ^[^-].*\.(mdx?|html)$ ]] && files=$(compgen -G "$word"); then
            mapfile -t -O "${#args[@]}" args <<<"$files"
          else
            args+=("$word")
          fi
        done <<<"$words"
        if [[ -n $LINKSIFT_CACHE ]]; then args+=(--cache "$LINKSIFT_CACHE"); fi

        # The log repeats text from pages, which the runner must not take for its own commands.
        annotations=$(mktemp)
        token=$(node -p 'crypto.randomUUID()')
        status=0
        echo "::stop-commands::$token"
        node "$GITHUB_ACTION_PATH/dist/node/cli.js" "${args[@]}" --no-progress \
          --github "$annotations" --markdown "$GITHUB_STEP_SUMMARY" 2>&1 || status=$?
        echo "::$token::"
        cat "$annotations"
        exit "$status"

    # A failed check saves too, since the next run is most likely to follow soon.
    - name: Save the cache of outside links
      if: ${{ !cancelled() && inputs.cache != '' }}
      uses: actions/cache/save@v4
      with:
        path: ~/.cache/linksift/links
        key: linksift-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}
