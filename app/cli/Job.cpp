#include "cli/Job.h"

#include "cli/Output.h"
#include "devices/Launch.h"

namespace netloom::cli {
namespace {

std::unique_ptr<Ranks> joined;

} // namespace

Ranks* joinJob()
{
    const Launch launch = Launch::ofThisProcess();
    if (launch.ranks == 1)
        return nullptr;
    joined = joinRanks(launch);
    if (!joined->leads())
        silenceOutput();
    return joined.get();
}

int leaveJob(int status, const std::string& failure)
{
    if (joined && status != 0)
        joined->fail(failure, status);
    try {
        if (joined)
            joined->finish();
    } catch (const Error& error) {
        printMessage(std::string("netloom: ") + error.what());
        joined->fail(error.what(), 1);
    }
    return status;
}

} // namespace netloom::cli
