#include "base/Files.h"
#include "base/Json.h"
#include "base/Random.h"
#include "support/Support.h"

#include <algorithm>
#include <cmath>

namespace fs = std::filesystem;

namespace netloom::test {

TEST(Files, WritingFollowsLinksKeepsPermissionsAndLeavesNoDraft)
{
    const TemporaryFolder folder;
    const fs::path file = folder.write("deep/real.txt", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(file, folder / "link.txt");
    writeFile(folder / "link.txt", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link.txt"));
    EXPECT_EQ(readFile(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / "deep"), {}), 1);
}

TEST(Files, ErrorsNameTheFileAndTheCause)
{
    const TemporaryFolder folder;
    EXPECT_TRUE(contains(errorOf([&] { readFile(folder / "absent"); }), "absent does not exist"));
    EXPECT_TRUE(contains(errorOf([&] { readFile(folder.path()); }), "Is a directory"));
    EXPECT_TRUE(contains(errorOf([&] { writeFile(folder.path(), "x"); }), "Is a directory"));
    EXPECT_TRUE(contains(errorOf([&] { readFile(folder.write("big", "12345"), 4); }), "larger than the limit"));
}

TEST(Json, KeepsOrderAndNumbers)
{
    const std::string text = R"({"z": [1, 0.1, 1e-05, null], "a": {"é\n": true}})";
    EXPECT_EQ(toJson(parseJson(text, "")), text);
    EXPECT_EQ(toJson(NAN), "null");
}

TEST(Json, RefusalsNameThePlace)
{
    EXPECT_TRUE(
        contains(errorOf([] { parseJson("{\n  \"a\": 1,\n}", "f"); }), "f is not valid JSON at line 3, column 1"));
    EXPECT_TRUE(contains(errorOf([] { parseJson(R"({"a": 1, "a": 2})", "f"); }), "\"a\" twice"));
    EXPECT_TRUE(contains(errorOf([] { parseJson(std::string(100000, '['), "f"); }), "levels deep"));
}

TEST(Json, TypedTextIsJsonWhereItCanBe)
{
    EXPECT_EQ(parseTyped(".5"), Value(0.5));
    EXPECT_EQ(parseTyped("[1,2]"), Value::array({1, 2}));
    EXPECT_EQ(parseTyped("relu"), Value("relu"));
    EXPECT_EQ(parseTyped("../data.csv"), Value("../data.csv"));
}

TEST(Random, PermutationsAreWholeAndDependOnTheKey)
{
    std::vector<std::int64_t> order = Draws(1).permutation(100);
    EXPECT_NE(order, Draws(1).under("other").permutation(100));
    std::ranges::sort(order);
    for (std::int64_t index = 0; index < 100; ++index)
        EXPECT_EQ(order[index], index);
}

} // namespace netloom::test
