#include "diagnosis/Facts.h"

namespace netloom {

Facts gatherFacts(const Model&, const Facts& known, const std::stop_token&)
{
    return known;
}

} // namespace netloom
