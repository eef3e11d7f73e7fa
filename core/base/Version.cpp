#include "base/Version.h"

namespace netloom {

std::string_view version()
{
    return NETLOOM_VERSION;
}

} // namespace netloom
