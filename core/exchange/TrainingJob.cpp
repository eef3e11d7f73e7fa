#include "exchange/TrainingJob.h"

#include "base/Files.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"
#include "storage/ModelVocabulary.h"
#include "storage/ModelWeights.h"

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr const char* weightsName = "start.safetensors";

constexpr std::string_view launchScript = R"sh(#!/bin/sh
# Trains model.netloom on several ranks, into the folder "run". If that run exists, it goes on with it.
# Arguments are passed to "netloom train", as in: ./launch.sh --data /scratch/images
#   RANKS     how many ranks. The default is one for each GPU, or two if there is none.
#   NETLOOM   the program, if it is not on the PATH.
#   LAUNCHER  what starts the ranks, instead of mpirun on this machine.
set -eu
job=$(dirname "$0")
gpus=$(nvidia-smi --list-gpus 2>/dev/null | grep -c '^GPU' || true)
[ "$gpus" -gt 0 ] || gpus=2

if [ -e "$job/run/model.netloom" ]; then
    # A job that is queued again has the same arguments, but the run holds those already.
    [ "$*" != "$(cat "$job/arguments" 2>/dev/null)" ] || set --
    set -- --resume "$job/run" "$@"
else
    printf '%s\n' "$*" >"$job/arguments"
    set -- "$job/model.netloom" --out "$job/run" "$@"
fi
# mpirun would bind each rank to one core.
exec ${LAUNCHER:-mpirun -np ${RANKS:-$gpus} --bind-to none} "${NETLOOM:-netloom}" train "$@"
)sh";

constexpr std::string_view slurmFile = R"sh(#!/bin/sh
# Submit it from this folder: sbatch job.slurm. Arguments are passed to "netloom train".
# Each task is a rank, and needs a GPU of its own. For CPUs alone, remove --gpus-per-node.
#SBATCH --job-name=netloom
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=4
#SBATCH --gpus-per-node=4
#SBATCH --cpus-per-task=4
#SBATCH --time=04:00:00
# The run stops and saves two minutes before its time is up. Submit it again to go on.
#SBATCH --signal=TERM@120

# Load your site's modules for Open MPI, CUDA, cuDNN and NCCL here.

export LAUNCHER="srun --mpi=pmix --kill-on-bad-exit --cpus-per-task=${SLURM_CPUS_PER_TASK:-1}"
exec sh "$SLURM_SUBMIT_DIR/launch.sh" "$@"
)sh";

} // namespace

std::vector<std::string> writeTrainingJob(const Model& model, const fs::path& folder)
{
    std::error_code failure;
    if (fs::exists(folder, failure) && !(fs::is_directory(folder, failure) && fs::is_empty(folder, failure)))
        throw Error(NL_TR("Export", "{folder} is in use. A training job needs a new or empty folder.")
                        .with("folder", folder.string()));
    // All reading comes first, so that a missing file leaves no half of a job.
    const fs::path weights = weightsFile(model);
    const std::string weightsBytes = weights.empty() ? "" : readFile(weights);
    const auto vocabulary = vocabularyOf(model);

    Model job = model;
    job.folder = folder;
    std::vector<std::string> dataPaths;
    for (const std::string& key : locationKeys(model)) {
        const std::string location = resolveLocation(model, model.setting(key).text());
        job.root.properties.setAt(key, location);
        if (isFilePath(location) && key != "weights" && key != "data.vocabulary")
            dataPaths.push_back(location);
    }
    if (!weights.empty()) {
        writeFile(folder / weightsName, weightsBytes);
        job.root.properties.set("weights", weightsName);
    }
    if (vocabulary)
        job = withVocabularyIn(std::move(job), *vocabulary, folder);
    saveModel(job, folder / "model.netloom");
    writeFile(folder / "job.slurm", slurmFile);
    writeFile(folder / "launch.sh", launchScript);
    fs::permissions(folder / "launch.sh", fs::perms::owner_exec | fs::perms::group_exec, fs::perm_options::add,
                    failure);
    return dataPaths;
}

} // namespace netloom
