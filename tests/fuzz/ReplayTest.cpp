#include "base/Files.h"
#include "fuzz/Targets.h"
#include "support/Support.h"

#include <algorithm>

namespace netloom::fuzz {
namespace {

class Fuzzing : public testing::TestWithParam<Target> {
protected:
    static std::vector<std::filesystem::path> inputs(const std::string& kind)
    {
        return filesIn(test::sourcePath("tests/fuzz/" + kind) / GetParam().name);
    }
};

/// A seed that is refused would lead the fuzzer nowhere.
TEST_P(Fuzzing, SeedsAreReadAndOldFaultsStayMended)
{
    EXPECT_FALSE(inputs("seeds").empty());
    for (const std::filesystem::path& seed : inputs("seeds"))
        EXPECT_NO_THROW(GetParam().read(readFile(seed))) << seed;

    for (const std::filesystem::path& fault : inputs("faults")) {
        SCOPED_TRACE(fault);
        try {
            GetParam().read(readFile(fault));
        } catch (const Error& refusal) {
            EXPECT_FALSE(refusal.message().empty());
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Fuzzing, testing::ValuesIn(targets().begin(), targets().end()),
                         [](const testing::TestParamInfo<Target>& one) {
                             std::string name(one.param.name);
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

} // namespace
} // namespace netloom::fuzz
