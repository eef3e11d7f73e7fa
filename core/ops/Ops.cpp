#include "ops/Ops.h"

namespace netloom::op {

std::string_view name(const Any& op)
{
    constexpr std::array names{"Conv",    "Linear",       "Pool",        "GlobalPool", "BatchNorm", "Activation",
                               "Softmax", "Dropout",      "Standardise", "Reorder",    "Add",       "Concat",
                               "Loss",    "CountCorrect", "Accumulate",  "SumSquares", "Update"};
    static_assert(names.size() == std::variant_size_v<Any>);
    return names[op.index()];
}

} // namespace netloom::op
