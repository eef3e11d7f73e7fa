#include "cli/StatusLine.h"

#include "cli/Output.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <sys/ioctl.h>
#include <unistd.h>

namespace netloom::cli {

bool isOnTerminal()
{
    static const bool isTerminal = isatty(STDERR_FILENO) == 1;
    return isTerminal && !isSilenced();
}

void drawStatus(const std::string& line)
{
    if (!isOnTerminal())
        return;
    winsize size{};
    const std::size_t width = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
    // A line that wrapped could not be taken back.
    std::fputs(("\r\033[K" + line.substr(0, width - 1)).c_str(), stderr);
}

std::string barText(double share)
{
    constexpr int width = 24;
    share = std::clamp(share, 0.0, 1.0);
    return fmt::format("[{:<{}}] {:3.0f}%", std::string(std::size_t(share * width), '='), width, 100 * share);
}

} // namespace netloom::cli
