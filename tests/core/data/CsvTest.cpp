#include "data/readers/Readers.h"
#include "support/Support.h"

namespace netloom::test {
namespace {

Source csv(const std::string& text)
{
    return readCsv(text, "table.csv", {});
}

std::string refusal(const std::string& text)
{
    return errorOf([&] { csv(text); });
}

std::vector<double> column(const Source& source, const std::string& name)
{
    const auto values = source.valuesOf(name)->values<double>();
    return {values.begin(), values.end()};
}

TEST(Csv, ReadsTheSameTableHoweverItIsSaved)
{
    for (const char* text : {
             "x,kind\n1.5,b\n-2e3,a\n",
             "x,kind\r\n1.5,b\r\n-2e3,a",
             "x,kind\r1.5,b\r-2e3,a\r",
             "\xEF\xBB\xBFx,kind\n+1.5,b\n-2000,a\n",
             "\n\nx,kind\n\n1.5,b\n,\n  \n-2e3,a\n\n",
             "\"x\",\"kind\"\n\"1.5\",\"b\"\n\"-2e3\",\"a\"\n",
             "x , kind\n 1.5 , \"b\" \n-2e3,\ta\n",
             "x;kind\n1.5;b\n-2e3;a\n",
             "x\tkind\n1.5\tb\n-2e3\ta\n",
             "sep=;\nx;kind\n1.5;b\n-2e3;a\n",
             "x,kind,\n1.5,b,\n-2e3,a,\n",
         }) {
        SCOPED_TRACE(text);
        const Source source = csv(text);
        ASSERT_EQ(source.summary.fields.size(), 2U);
        EXPECT_EQ(column(source, "x"), (std::vector{1.5, -2000.0}));
        EXPECT_EQ(source.summary.find("kind")->names, (std::vector<std::string>{"a", "b"}));
        EXPECT_EQ(source.valuesOf("kind")->get(0), 1);
    }
}

TEST(Csv, QuotesHoldSeparatorsQuotesAndLineBreaks)
{
    const Source source = csv("name,x\n\"a,b\",1\n\"say \"\"hi\"\"\",2\n\"two\nlines\",3\nlast,\n");
    EXPECT_EQ(source.summary.find("name")->names,
              (std::vector<std::string>{"a,b", "last", "say \"hi\"", "two\nlines"}));
    EXPECT_EQ(source.summary.find("x")->flaw.english(), "table.csv, row 6, column x: the cell is empty.");
}

TEST(Csv, NamesTheFileRowColumnAndValueOfABadCell)
{
    for (const std::string cell : {"oops", "NA", "nan", "inf", "1e99", "1.2.3", "$4"}) {
        const FieldSummary field = csv("a,b\n1,2\n3," + cell + "\n5,6\n").summary.fields.back();
        EXPECT_TRUE(
            contains(field.flaw.english() + field.doubt.english(), "table.csv, row 3, column b: \"" + cell + "\""));
    }
}

TEST(Csv, DecimalCommasDoNotBecomeCategories)
{
    EXPECT_TRUE(contains(csv("a;b\n1,5;2\n2,5;3\n").summary.find("a")->doubt.english(), "decimal point"));
}

TEST(Csv, TextMustBeUtf8)
{
    EXPECT_TRUE(csv("wine\nrosé\n").summary.find("wine")->flaw.empty());
    EXPECT_TRUE(contains(csv("wine\nros\xE9\n").summary.find("wine")->flaw.english(), "not UTF-8"));
}

TEST(Csv, RefusesBrokenStructure)
{
    EXPECT_TRUE(contains(refusal("a,b\n1,2\n3\n"), "row 3: there is 1 cell, but the header in row 1 has 2"));
    EXPECT_TRUE(contains(refusal("a,b\n1,2,3\n"), "row 2: there are 3 cells"));
    EXPECT_TRUE(contains(refusal("a,b\n1,\"2\n3,4\n"), "row 2: a quote is opened and never closed"));
    EXPECT_TRUE(contains(refusal("a,b\n\"1\"2,3\n"), "text follows a closing quote"));
    EXPECT_TRUE(contains(refusal("Report,,\na,b,c\n1,2,3\n"), "row 1: most columns have no name"));
    EXPECT_TRUE(contains(refusal("a,a\n1,2\n"), "two columns are called a"));
    EXPECT_TRUE(contains(refusal("1,2\n3,4\n"), "must name the columns"));
    EXPECT_TRUE(contains(refusal("a,b\n1,2\na,b\n"), "row 3: the header is repeated"));
}

TEST(Csv, SortsNamesByCodePointWithTheOutsideTagFirst)
{
    EXPECT_EQ(csv("tag\nb\nO\nB-PER\n").summary.find("tag")->names, (std::vector<std::string>{"O", "B-PER", "b"}));
}

TEST(Sources, HaveBuiltInData)
{
    EXPECT_EQ(readSource("builtin:digits").summary.samples, 1797);
    EXPECT_EQ(readSource("builtin:wine").summary.find("label")->names.size(), 3U);
    EXPECT_TRUE(contains(errorOf([] { readSource("builtin:iris"); }), "builtin:curve, builtin:digits"));
}

TEST(Sources, SayWhyAFileIsNoData)
{
    const TemporaryFolder folder;
    const auto why = [&](const std::string& bytes) {
        return errorOf([&] { readSource(folder.write("d.csv", bytes)); });
    };
    EXPECT_TRUE(contains(errorOf([&] { readSource(folder / "absent.csv"); }), "absent.csv does not exist"));
    EXPECT_TRUE(contains(errorOf([&] { readSource(folder.path()); }), "is a folder"));
    EXPECT_TRUE(contains(why(""), "is empty"));
    EXPECT_TRUE(contains(why("a,b\n"), "holds no samples"));
    EXPECT_TRUE(contains(why(std::string("\xFF\xFEx\0", 4)), "UTF-16"));
    EXPECT_TRUE(contains(why(std::string("\x89PNG\0\0", 6)), "is not a UTF-8 CSV, NPZ or IDX file"));
}

TEST(Sources, StopWhenAsked)
{
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(readSource("builtin:digits", stop.get_token()), LoadingStopped);
}

} // namespace
} // namespace netloom::test
