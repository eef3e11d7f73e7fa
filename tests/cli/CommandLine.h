#pragma once

#include "support/Support.h"

#include <sys/types.h>

namespace netloom::test {

struct Outcome {
    /// The exit status, or minus the signal that ended the program.
    int status = 0;
    std::string out;
    std::string errors;

    Value json() const;
    /// The JSON on each line of `out`.
    std::vector<Value> events() const;
    std::vector<Value> events(const std::string& kind) const;
};

/// Runs the real program in a folder of its own, where it sees no GPU. Arguments are separated by spaces.
class CommandLine : public testing::Test {
protected:
    /// Standard error goes to `terminal` if that is given.
    pid_t start(const std::string& arguments, const char* terminal = nullptr) const;
    Outcome finish(pid_t process) const;
    /// What the running program has printed so far.
    std::string outputSoFar() const;
    /// Returns once `holds` does, or the program has ended.
    static void waitFor(pid_t process, const std::function<bool()>& holds);
    void waitForOutput(pid_t process, const std::string& part) const;

    Outcome run(const std::string& arguments) const { return finish(start(arguments)); }
    /// Fails the test unless the program ends with status 0.
    Outcome succeed(const std::string& arguments) const;
    /// Fails the test unless the program ends with `status` and prints each of `parts`.
    void expectRefusal(const std::string& arguments, const std::vector<std::string>& parts, int status = 1) const;

    std::string read(const std::string& name) const;
    bool exists(const std::string& name) const { return std::filesystem::exists(folder / name); }

    TemporaryFolder folder;
    std::string program = NETLOOM_PROGRAM;
    /// As `NAME=VALUE`.
    std::vector<std::string> environment{"CUDA_VISIBLE_DEVICES="};

private:
    TemporaryFolder m_streams;
};

} // namespace netloom::test
