#pragma once

#include "cli/CommandLine.h"

namespace netloom::test {

/// Starts real ranks with mpirun, which talk over TCP on the loopback interface.
///
/// The model `m` has all that could differ between ranks: batch norms on two branches, dropout, augmentation, class
/// weights, clipping and momentum. Its 65 training samples leave a last batch of one.
class OnRanks : public CommandLine {
protected:
    void SetUp() override;

    /// What goes before a command's name.
    std::string on(int ranks) const;
    /// One process, with no mpirun.
    Outcome alone(const std::string& arguments);
    /// Shell commands that one rank runs first.
    void prepareRank(int rank, const std::string& commands) const;
    pid_t processOf(int rank) const;
    /// In weights, and in the losses of all steps and epochs.
    void expectAlike(const std::string& run, const std::string& wanted) const;
    /// Trains alone into `one`, and then on each number of ranks into `run`.
    void expectAsAlone(const std::string& options, const std::vector<int>& counts = {2, 3});

    std::string netloom = NETLOOM_PROGRAM;
    const std::string train = "train m --threads 1 --json ";
};

} // namespace netloom::test
