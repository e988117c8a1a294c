#!/usr/bin/env bash
# One shard of the night for each task of a Slurm array. From the top of a built
# tree that every node sees:
#
#   sbatch ci/nightly.slurm --out=/shared/foldcheck --time=7h
#
# Each task ends with a report on the whole folder.
#SBATCH --job-name=foldcheck
#SBATCH --array=0-3
#SBATCH --cpus-per-task=8
#SBATCH --time=8:00:00
#SBATCH --signal=B:TERM@120
set -euo pipefail

if ((SLURM_ARRAY_TASK_MAX - SLURM_ARRAY_TASK_MIN + 1 != SLURM_ARRAY_TASK_COUNT)); then
  echo "ci/nightly.slurm: error: --array must be one range, such as 0-3" >&2
  exit 2
fi
exec "$SLURM_SUBMIT_DIR/ci/nightly" --no-build --jobs="${SLURM_CPUS_PER_TASK:-1}" \
  --night="slurm-$SLURM_ARRAY_JOB_ID" \
  --shard="$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN))/$SLURM_ARRAY_TASK_COUNT" "$@"
