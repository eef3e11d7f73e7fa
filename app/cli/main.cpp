#include "cli/Command.h"
#include "cli/Job.h"
#include "cli/Output.h"

#include <csignal>
#include <cstdio>

using namespace netloom::cli;

int main(int argumentCount, char** arguments)
{
    // A write past the limit on a file's size then fails as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    std::string failure;
    try {
        const Exit status = dispatch(allCommands(), argumentCount, arguments);
        if (std::ferror(stdout) == 0)
            return leaveJob(int(status), "");
        failure = "The results could not be written to standard output.";
    } catch (const std::bad_alloc&) {
        failure = "There is not enough memory. Try a smaller batch, network or data file.";
    } catch (const std::exception& error) {
        failure = error.what();
    }
    printMessage("netloom: " + failure);
    return leaveJob(int(Exit::Fault), failure);
}
