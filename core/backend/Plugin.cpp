#include "backend/Plugin.h"

namespace netloom {

std::string_view buildId()
{
    return NETLOOM_BUILD_ID;
}

} // namespace netloom
