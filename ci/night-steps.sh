# shellcheck shell=bash
# shellcheck disable=SC2154 # The settings are those of ci/nightly.
# The steps of ci/nightly, and the books that it keeps of them.

stopping=false child='' outcomes=''

die() {
  echo "ci/nightly: error: $*" >&2
  exit 2
}

# Each run has a folder of its own, locked for as long as any of it lives.
begin_run() {
  mkdir -p "$folder/nights/$night" || die "cannot write to '$folder'"
  run=$(mktemp -d "$folder/nights/$night/shard-${shard/\//-of-}-XXXXXX") ||
    die "cannot write to '$folder'"
  chmod "$(umask -S)" "$run"
  mkdir "$run"/{steps,logs,scratch,inbox,crashes,fixed} || die "cannot write to '$run'"
  exec 9>"$run/lock"
  flock 9
  touch "$run/unsettled"
  export TMPDIR=$run/scratch
  trap 'stopping=true; [[ -z $child ]] || kill -TERM "$child" 2>/dev/null || true' INT TERM
  echo "night $night, shard $shard, seed $seed, in $run"
}

# note_step OUTCOME records the step that is under way.
note_step() {
  local file=$run/steps/$step.json
  printf '{"format": 1, "name": "%s", "shard": "%s", "outcome": "%s", "start_time": %d, "seconds": %d}\n' \
    "$step" "$shard" "$1" "$step_start" $((EPOCHSECONDS - step_start)) >"$file.tmp" ||
    die "cannot write to '$run'"
  mv "$file.tmp" "$file"
}

# run_step NAME SECONDS COMMAND... sets $status. The command's whole process
# group gets SIGTERM after that time (0 for never), or when this script dies.
run_step() {
  step=$1 step_start=$EPOCHSECONDS log=$run/logs/$1.log
  note_step running
  { printf '%q ' "${@:3}" && echo; } >"$log" || die "cannot write to '$run'"
  setpriv --pdeathsig TERM timeout --preserve-status --kill-after=60 "${@:2}" >>"$log" 2>&1 &
  child=$!
  # The signal may have come before there was a child to pass it to.
  if $stopping && [[ $step != triage-* ]]; then kill -TERM "$child"; fi
  # A signal ends a wait early, and then the child has yet to be reaped.
  local reaped
  until [[ -v reaped ]]; do
    status=0
    wait -n -p reaped "$child" || status=$?
    ((status != 127)) || break
  done
  child=''
}

# end_step [STATUS=OUTCOME]... names the outcome of the step that has just run.
end_step() {
  local rule outcome=error
  for rule in 0=passed "$@"; do
    [[ $status != "${rule%=*}" ]] || outcome=${rule#*=}
  done
  # Most steps end cleanly on a signal. Only triage is left to finish.
  if $stopping && [[ $outcome != finding && $status != [12] ]] &&
    [[ $step != triage-* || $status != 0 ]]; then outcome=stopped; fi
  note_step "$outcome"
  # Rules that fire and a build that works say nothing of the subject.
  [[ $step =~ ^(rules|gcc)$ && $outcome == passed ]] || outcomes+=" $outcome"
  printf '%-52s %5d s  %s\n' "$step" $((EPOCHSECONDS - step_start)) "$outcome"
  [[ $outcome != error && $outcome != failed ]] || tail -n 20 "$log" >&2
}

# Sets $known_flag. Our suite answers for the folds that it calls, and a list
# of format 1 names no code at all.
choose_known_list() {
  known_flag=()
  [[ $1 == fold-exact ]] || known_flag=("--known=$known")
}

# Sets $sanitizer_flags. Upstream crashes often, and naming the frames of each
# crash would take nine tenths of the time.
choose_sanitizer_flags() {
  sanitizer_flags=()
  [[ $1 != upstream && $1 != pipeline ]] ||
    sanitizer_flags=(env "ASAN_OPTIONS=symbolize=0:${ASAN_OPTIONS-}")
}

# replay NAME BUILD SUBJECT SECONDS PATH...
replay() {
  choose_known_list "$3"
  choose_sanitizer_flags "$3"
  run_step "$1" "$4" "${sanitizer_flags[@]}" \
    "$2/bin/foldcheck" replay --out="$run" "${known_flag[@]}" "${@:5}"
}

# triage TARGET STEP sorts a fuzz target's crash files into findings.
triage() {
  local target=$1 subject=fold-exact inbox=$run/inbox/$1 kept=$run/crashes/${2#triage-} limit=0
  local files=("$inbox"/{crash,leak,oom,timeout}-*) crashes=("$inbox"/crash-*)
  ((${#files[@]})) || return 0
  [[ $target != pipeline ]] || subject=upstream
  ! $stopping || limit=20
  # A finding names the file that it was met in, so that must be one that stays.
  cp -rT "$inbox" "$kept" || die "cannot write to '$run'"
  if [[ $target == parsers ]]; then
    run_step "$2" "$limit" "$sanitised/bin/foldcheck-fuzz-parsers" "$kept"/*
    end_step "$status=failed"
  else
    replay "$2" "$sanitised" "$subject" "$limit" "$kept"
    # Upstream reads stray memory at times. A crash of ours always counts.
    if [[ $subject == fold-exact && $status == [03] ]] && ((${#crashes[@]})) && ! $stopping; then
      echo "The files in $kept pass alone: see the fuzzer's log." >>"$log"
      end_step "$status=failed"
    else
      end_step 1=finding 3=passed
    fi
  fi
  # The replay may have been cut short, so the next run takes the inbox up.
  $stopping || find "$inbox" -type f -delete
}

fuzz() {
  local target=$1 share=$2 corpus=$folder/corpus/$1 inbox=$run/inbox/$1 flags=()
  mkdir -p "$corpus" "$inbox" || die "cannot write to '$folder'"
  if [[ $target != parsers ]]; then
    flags=("$PWD/corpus/seeds" -fork="$jobs" -ignore_crashes=1 --keep-going
      --out="$run" --shard="$shard")
  fi
  choose_sanitizer_flags "$target"
  run_step "fuzz-$target" $((2 * share + 300)) "${sanitizer_flags[@]}" \
    "$sanitised/bin/foldcheck-fuzz-$target" -max_total_time="$share" \
    -artifact_prefix="$inbox/" "$corpus" "${flags[@]}"
  # With -fork, the exit code is that of whichever process ended last.
  local files=("$inbox"/*)
  if ((${#files[@]} && status != 2 && status != 3)) && ! $stopping; then status=0; fi
  end_step 3=failed
  triage "$target" "triage-$target"
}

# campaign NAME PIPELINE SECONDS MUST-CHECK runs a hunt, a sweep or a review.
campaign() {
  local command=${1%%-*} flags=() limit=$((2 * $3 + 300)) silent=idle
  case $command in
    sweep) flags=(--seed="$seed" --shard="$shard") limit=$3 ;;
    hunt) flags=(--seed="$seed" --shard="$shard" --seconds="$3") ;;
    review)
      choose_reviewed_cases "$2" "$3"
      flags=(--seed=$((seed + ${shard%/*})) --seconds="$3" "${reviewed[@]}")
      ;;
  esac
  choose_known_list "$2"
  run_step "$1" "$limit" "$fast/bin/foldcheck" "$command" --pipeline="$2" --out="$run" \
    --jobs="$jobs" "${known_flag[@]}" "${flags[@]}"
  ! $4 || silent=failed
  end_step 1=finding 3="$silent"
}

# Sets $reviewed to the seeds, and to as many cases of the fuzzer's corpus as the
# time allows: others in each night and shard.
choose_reviewed_cases() {
  local target=pipeline
  [[ $1 != fold-exact ]] || target=suite
  mkdir -p "$folder/corpus/$target" "$TMPDIR/reviewed-$target" || die "cannot write to '$folder'"
  reviewed=("$PWD/corpus/seeds")
  local file
  while IFS= read -r file; do
    # Another run may have pruned it.
    cp "$file" "$TMPDIR/reviewed-$target/" 2>/dev/null || continue
    reviewed[1]=$TMPDIR/reviewed-$target
  done < <(find "$folder/corpus/$target" -type f | sort |
    shuf -n $((20 * $2)) --random-source=<(yes "$seed $shard"))
}

check_rules() {
  run_step rules 0 "$fast/bin/foldcheck" corpus --rules "$PWD/corpus/seeds"
  end_step 1=failed
}

check_gcc() {
  run_step gcc 0 "$PWD/ci/gcc"
  # Building is not part of the budget.
  deadline=$((deadline + EPOCHSECONDS - step_start))
  ((status == 0)) || status=1
  end_step 1=failed
}

run_properties() {
  run_step properties $((2 * $1 + 300)) "$PWD/ci/long-properties" \
    "$fast/test/bin/foldcheck-properties" "$1" "$jobs" "$seed" "$shard"
  end_step 1=failed
}

prove_identities() {
  run_step proofs $((2 * $1 + 600)) "$PWD/ci/prove-identities" "$fast/bin" \
    --seconds="$1" --seed="$seed" --shard="$shard"
  end_step 1=failed
}

# Keeps a run's findings for later nights to replay, but none that was known from
# the start: each pass meets those by the dozen, and the list has their cases.
settle() {
  local file listed waiting=("$1"/inbox/*/{crash,leak,oom,timeout}-*)
  listed=$(jq -rs '[.[].findings[]] | group_by(.file)[] | select(all(.status == "known")) |
    .[0].file | split("/")[-1]' "$1"/runs/*.json </dev/null 2>/dev/null) || listed=''
  for file in "$1"/*.mlir; do
    [[ -e $folder/findings/${file##*/} ]] || ! grep -qxF -- "${file##*/}" <<<"$listed" || continue
    cp "$file" "$TMPDIR/finding" || die "cannot write to '$run'"
    mv "$TMPDIR/finding" "$folder/findings/${file##*/}"
  done
  rm -rf "$1/scratch" "$1"/runs/*.lock
  ((${#waiting[@]})) || rm -rf "$1/unsettled" "$1/inbox"
}

recover_killed_runs() {
  local marker other inbox
  for marker in "$folder"/nights/*/*/unsettled; do
    other=${marker%/*}
    [[ $other != "$run" ]] || continue
    exec 8>>"$other/lock"
    if flock --nonblock 8; then
      for inbox in "$other"/inbox/*; do
        mkdir -p "$run/inbox/${inbox##*/}"
        find "$inbox" -type f -exec mv -t "$run/inbox/${inbox##*/}" {} +
      done
      settle "$other"
    fi
    exec 8>&-
  done
  for inbox in "$run"/inbox/*; do
    triage "${inbox##*/}" "recovered-${inbox##*/}"
  done
}

# A rare fault must fail every night until it is mended, and is called fixed
# only once its saved case passes.
recheck_earlier_findings() {
  local subject file build copies files
  for subject in fold-exact upstream; do
    copies=$TMPDIR/earlier-$subject
    mkdir "$copies"
    for file in "$folder"/findings/*.mlir; do
      [[ $file == *.fold-exact.mlir && $subject == fold-exact ||
        $file != *.fold-exact.mlir && $subject == upstream ]] || continue
      # Another run may have just found it fixed.
      cp "$file" "$copies/" 2>/dev/null || [[ ! -e $file ]] || die "cannot copy '$file'"
    done
    for build in fast sanitised; do
      files=("$copies"/*)
      if $stopping || ((${#files[@]} == 0)); then continue; fi
      replay "recheck-$subject-$build" "${!build}" "$subject" 0 "$copies"
      end_step 1=finding 3=passed
      for file in "${files[@]}"; do
        [[ ! -e $run/${file##*/} ]] || rm "$file"
      done
    done
    for file in "$copies"/*; do
      if ! $stopping && "$fast/bin/foldcheck" replay "$file" &>/dev/null &&
        "$sanitised/bin/foldcheck" replay "$file" &>/dev/null && ! $stopping; then
        mv "$file" "$run/fixed/"
        rm -f "$folder/findings/${file##*/}"
      fi
    done
  done
}

# The exit code is this run's own, whatever else the folder holds.
end_run() {
  trap '' INT TERM
  touch "$run/lock"
  settle "$run"
  "$fast/bin/foldcheck" report "$folder" --out="$folder/report" || true
  [[ ! $run/lock -nt $folder/report/junit.xml ]] || outcomes+=' error'
  case $outcomes in
    *finding* | *failed*) exit 1 ;;
    *error*) exit 2 ;;
    *passed*) if $stopping; then exit 3; else exit 0; fi ;;
    *) exit 3 ;;
  esac
}
