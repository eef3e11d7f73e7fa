#include "base/Text.h"
#include "support/Support.h"

namespace netloom::test {

TEST(Message, FillsArgumentsOnceAndNeverReadsThemAsPatterns)
{
    const Message message = Message("", "{a} and {b} and {unknown}").withName("a", "{b} %n").with("b", 1234567);
    EXPECT_EQ(message.english(), "{b} %n and 1,234,567 and {unknown}");
}

TEST(Message, ChoosesEnglishPlurals)
{
    const Message message("", "%n class(es) (is|are) left (for now)");
    EXPECT_EQ(message.counted(1).english(), "1 class is left (for now)");
    EXPECT_EQ(message.counted(2000).english(), "2,000 classes are left (for now)");
}

TEST(Message, TranslatesNestedPhrasesAndMarksNames)
{
    const Message message =
        Message("", "{layer}: {axis}").withName("layer", "conv1").with("axis", Message("", "width"));
    const auto spans =
        message.render({.pattern = [](const Message& part) { return part.text() == "width" ? "Breite" : part.text(); },
                        .integer = groupedNumber});
    ASSERT_EQ(spans.size(), 3U);
    EXPECT_TRUE(spans[0].isName);
    EXPECT_EQ(spans[2].text, "Breite");
}

TEST(Text, SuggestsOnlyCloseNames)
{
    const std::vector<std::string> names{"kernel", "stride", "filters", "Conv2D"};
    EXPECT_EQ(nearestName("kernel_size", names), "kernel");
    EXPECT_EQ(nearestName("fitlers", names), "filters");
    EXPECT_EQ(nearestName("conv2d", names), "Conv2D");
    EXPECT_EQ(nearestName("banana", names), std::nullopt);
}

TEST(Text, FormatsNumbers)
{
    EXPECT_EQ(groupedNumber(-123456), "-123,456");
    EXPECT_EQ(groupedNumber(999), "999");
    EXPECT_EQ(byteCount(1536), "1.5 KiB");
}

} // namespace netloom::test
