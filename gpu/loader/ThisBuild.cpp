// All that knows a folder of the build machine is here, so that the bundle's plug-in can link without it.
#include "gpu/loader/Load.h"

namespace netloom::gpu {

Place toolkitOfThisBuild()
{
    return foldersIn(NETLOOM_TOOLKIT_FOLDERS);
}

Nvidia loadNvidia()
{
    return loadNvidia(placesOfThisMachine(toolkitOfThisBuild()), Wanted::WhatCanWork);
}

} // namespace netloom::gpu
