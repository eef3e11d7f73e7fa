#include "base/Random.h"
#include "core/data/Feeds.h"
#include "data/Description.h"
#include "data/Numbers.h"
#include "data/tables/Advice.h"
#include "data/tables/Cells.h"

using namespace std::string_literals;

namespace netloom::test {
namespace {

std::string refusal(const std::string& text, const ReadOptions& options = {})
{
    return errorOf([&] { table(text, options); });
}

std::string faultIn(const std::string& text, const std::string& column, const ReadOptions& options = {})
{
    return faultOf(*table(text, options).summary.find(column)).english();
}

/// A table of a column `x` with these cells, and another column.
std::string withCells(const Names& cells, const std::string& separator = ",")
{
    std::string text = "x" + separator + "other\n";
    for (const std::string& cell : cells)
        text += "\"" + cell + "\"" + separator + "a\n";
    return text;
}

Numbers read(const Names& cells, const ReadOptions& options = {})
{
    const Source source = table(withCells(cells), options);
    EXPECT_EQ(faultOf(source.summary.fields.front()).english(), "");
    EXPECT_FALSE(source.summary.fields.front().isText());
    return valuesOf(source, "x");
}

TEST(Csv, ReadsTheSameTableHoweverItIsSaved)
{
    for (const char* text : {
             "x,kind\n1.5,b\n-2e3,a\n",
             "x,kind\r\n1.5,b\r\n-2e3,a",
             "x,kind\r1.5,b\r-2e3,a\r",
             "x,kind\n+1.5,b\n-2000,a\n",
             "\n\nx,kind\n\n1.5,b\n,\n  \n-2e3,a\n\n",
             "\"x\",\"kind\"\n\"1.5\",\"b\"\n\"-2e3\",\"a\"\n",
             "x , kind\n 1.5 , \"b\" \n-2e3,\ta\n",
             "x,kind\u00A0\n1.5\u00A0,\u00A0b\n-2e3,a\n",
             "x;kind\n1.5;b\n-2e3;a\n",
             "x;kind\n1,5;b\n-2.000,0;a\n",
             "x,kind\n1.5,b\n\"-2,000\",a\n",
             "x\tkind\n1.5\tb\n-2e3\ta\n",
             "x|kind\n1.5|b\n-2e3|a\n",
             "sep=;\nx;kind\n1.5;b\n-2e3;a\n",
             "\"sep=;\"\r\nx;kind\n1.5;b\n-2e3;a\n",
             "x,kind,\n1.5,b,\n-2e3,a,\n",
             "Measurements\n\nx,kind\n1.5,b\n-2e3,a\n",
             "Measurements,\nx,kind\n1.5,b\n-2e3,a\n",
             "Report, final, 2024\n\nx;kind\n1,5;b\n-2000;a\n",
             "Exported,2024-03-01\nBy,scale\n\nx,kind\n1.5,b\n-2e3,a\n",
             "kind,x\nb,1.5\na,-2e3\nTotal,-1998.5\n",
         }) {
        SCOPED_TRACE(text);
        const Source source = table(text);
        ASSERT_EQ(source.summary.fields.size(), 2U);
        ASSERT_TRUE(source.summary.find("x") && source.summary.find("kind"));
        EXPECT_EQ(valuesOf(source, "x"), (Numbers{1.5, -2000}));
        EXPECT_EQ(source.summary.find("kind")->names, (Names{"a", "b"}));
        EXPECT_EQ(valuesOf(source, "kind"), (Numbers{1, 0}));
    }
}

TEST(Csv, ReadsEveryEncodingAndName)
{
    const TemporaryFolder folder;
    const std::u16string wide = u"\uFEFFwine,x\nrosé €,1\n";
    const std::string little = bytesOf(std::vector(wide.begin(), wide.end()));
    std::string big = little;
    for (std::size_t at = 0; at < big.size(); at += 2)
        std::swap(big[at], big[at + 1]);
    for (const std::string& bytes :
         {"wine,x\nrosé €,1\n"s, "\xEF\xBB\xBFwine,x\nrose\u0301 €,1\n"s, "wine,x\nros\xE9 \x80,1\n"s, little, big})
        EXPECT_EQ(readSource(folder.write("données 表.CSV", bytes)).summary.fields.front().names, Names{"rosé €"});
    writeGzipped(folder / "t.tsv.gz", "a\tb\n1\t2\n");
    EXPECT_EQ(valuesOf(readSource(folder / "t.tsv.gz"), "b"), Numbers{2});

    const std::string russian = folder.write("r.csv", "word,x\n\xE4\xE0,1\n");
    EXPECT_TRUE(contains(remarksOf(readSource(russian)), "not UTF-8, so it is read as Windows-1252"));
    EXPECT_EQ(readSource(russian, {.encoding = "Windows-1251"}).summary.fields.front().names, Names{"да"});
    EXPECT_TRUE(contains(errorOf([&] { readSource(russian, {.encoding = "UTF-8"}); }), "row 2: the text is not UTF-8"));
}

TEST(Csv, QuotesHoldSeparatorsQuotesAndLineBreaks)
{
    const Source source = table("name,x\n\"a,b\",1\n\"say \"\"hi\"\"\",2\n\"two\r\nlines\",3\nlast,\n");
    EXPECT_EQ(source.summary.find("name")->names, (Names{"a,b", "last", "say \"hi\"", "two\nlines"}));
    EXPECT_EQ(source.summary.find("x")->firstMissing.english(), "table.csv, row 6, column x: the cell is empty.");
    EXPECT_EQ(table("x\ttext\n1\t\"Oh\" she said\n2\t\"open\n3\tshut\"\n").summary.find("text")->names,
              (Names{"\"Oh\" she said", "\"open", "shut\""}));
}

TEST(Csv, FindsWhetherThereIsAHeader)
{
    const auto names = [](const std::string& text, const ReadOptions& options = {}) {
        Names found;
        for (const FieldSummary& field : table(text, options).summary.fields)
            found.push_back(field.name);
        return found;
    };
    EXPECT_EQ(names("1,2\n3,4\n"), (Names{"#1", "#2"}));
    EXPECT_EQ(names("5.1,3.5,setosa\n7,3.2,other\n4.9,3,setosa\n"), (Names{"#1", "#2", "#3"}));
    EXPECT_EQ(names("ham\tSee you\nspam\tWin now\nham\tOn my way\n"), (Names{"#1", "#2"}));
    EXPECT_EQ(names("1.5 2\n3   4\n"), (Names{"#1", "#2"}));
    EXPECT_EQ(names("0,1,label\n7,3,a\n2,5,b\n"), (Names{"0", "1", "label"}));
    EXPECT_EQ(names("0,1,2\n0.5,3,1\n2,5,0\n"), (Names{"0", "1", "2"}));
    EXPECT_EQ(names(",a\n0,5\n1,6\n"), (Names{"#1", "a"}));
    EXPECT_EQ(names("Size,Size,Kind\nheight,width,kind\n1,2,a\n"), (Names{"height", "width", "kind"}));
    EXPECT_EQ(names("x\n1,5\n2,25\n"), Names{"x"});
    EXPECT_EQ(names("3,4\n1,2\n", {.header = 1}), (Names{"3", "4"}));
    EXPECT_EQ(names("a,b\nc,d\n", {.header = 0, .columns = {"p", "q"}}), (Names{"p", "q"}));
    EXPECT_EQ(table("Title\n1,2\n3,4\n").summary.samples, 2);
    EXPECT_EQ(table("NA,NA\n1,2\n3,4\n").summary.samples, 3);
}

TEST(Csv, SaysWhichRowsItLeavesOut)
{
    EXPECT_TRUE(contains(remarksOf(table("Title\nmore\n\na,b\n1,2\n")), "2 rows above row 4 are left out as a title"));
    EXPECT_TRUE(contains(remarksOf(table("a,b\nx,2\nTotal,2\n")), "Row 3 is left out as a row of totals"));
    EXPECT_TRUE(contains(remarksOf(table("Sequence,Time,x\na,1,2\n")), "only if they are spelt sequence and time"));
    EXPECT_EQ(table("a,b\nx,2\nTotal,2\n", {.skipLast = 0}).summary.samples, 2);
    const std::string framed = "a,b\nmm,kg\n1,2\n3,4\nSource: scale\n";
    EXPECT_TRUE(contains(refusal(framed), "skip_last"));
    EXPECT_TRUE(contains(faultIn(framed, "a", {.skipLast = 1}), "row 2, column a: \"mm\""));
    EXPECT_EQ(valuesOf(table(framed, {.skipFirst = 1, .skipLast = 1}), "b"), (Numbers{2, 4}));
}

TEST(Csv, ReadsNumbersAsPeopleWriteThem)
{
    EXPECT_EQ(read({"1,234,567.5", "12,34,567", "1 200", "1'200", "1\u202F200"}),
              (Numbers{1234567.5, 1234567, 1200, 1200, 1200}));
    EXPECT_EQ(read({"1.234,5", "0,125", "1.000", "1,5E3"}), (Numbers{1234.5, 0.125, 1000, 1500}));
    EXPECT_EQ(read({"$4", "-$1,200.50", "($3)", "−2", "１２"}), (Numbers{4, -1200.5, -3, -2, 12}));
    EXPECT_EQ(read({"39.1 mm", "1 200 mm"}), (Numbers{39.1, 1200}));
    EXPECT_TRUE(table(withCells({"2 stars"})).summary.fields.front().isText());
    EXPECT_EQ(read({"40%", "14.1 %"}), (Numbers{0.4, 0.141}));
    EXPECT_TRUE(contains(faultIn(withCells({"$4", "$5", "4 €"}), "x"), "row 4, column x: \"4 €\""));
    EXPECT_TRUE(contains(faultIn(withCells({"1.5", "2,5"}), "x"), "\"2,5\" has another decimal mark"));
}

TEST(Csv, ShortNumbersRoundAsLongOnesDo)
{
    Names cells{"0.5", "7.", "-0", "999999999999999", "0.0000000000001", "9007199254740993"};
    for (std::uint32_t index = 0; index < 5000; ++index) {
        std::string digits = std::to_string(Draws(1).bits(index)).substr(0, 2 + index % 14);
        cells.push_back((index % 3 == 0 ? "-" : "") + digits.insert(1 + index / 14 % (digits.size() - 1), "."));
    }
    Numbers expected(cells.size());
    std::ranges::transform(cells, expected.begin(), [](const std::string& cell) { return *parseNumber(cell); });
    EXPECT_EQ(read(cells), expected);
}

TEST(Csv, ALargeTableIsReadAsASmallOneIs)
{
    constexpr int rows = 200'000;
    std::string text = "id,x,late,kind\n";
    for (int row = 0; row < rows; ++row)
        text += "sample" + std::to_string(row % (rows - 5)) + "," + std::to_string(row) + ".5," +
                (row + 1 < rows ? "1" : "$3") + (row % 2 == 0 ? ",even\n" : ",odd\n");
    const Source source = table(text + "Total,1,1,1\n");
    EXPECT_EQ(source.summary.samples, rows);
    EXPECT_EQ(source.summary.find("id")->names.size(), rows - 5);
    EXPECT_EQ(valuesOf(source, "id").back(), valuesOf(source, "id")[4]);
    EXPECT_EQ(source.summary.find("x")->mean, rows / 2);
    EXPECT_EQ(valuesOf(source, "late").back(), 3);
    EXPECT_EQ(source.summary.find("kind")->counts, (Sizes{rows / 2, rows / 2}));
    EXPECT_TRUE(contains(refusal(text + "a,1\nb,1,1,odd\n"), "row 200002: there are 2 cells"));
}

TEST(Csv, DoubtsWhatIsSoundButLikelyNotMeant)
{
    EXPECT_TRUE(contains(faultIn(withCells({"40", "50%", "0"}), "x"), "row 2, column x: \"40\" is no percentage"));
    EXPECT_TRUE(contains(remarksOf(table("x,y\n1.125,\"0,50\"\n")), "It is read as 1125, like the other columns"));
    EXPECT_TRUE(contains(remarksOf(table("a,b,c\nrod,\"6,2\nbar,7,3\nnut,8\",4\npin,1,2\n")),
                         "row 2 holds lines that look like rows"));
    EXPECT_TRUE(contains(remarksOf(table(withCells({"31/01/55"}))), "is read as 2055-01-31"));
    EXPECT_TRUE(contains(remarksOf(table("day,y\n2024-01-01,1\n2024-01-01,2\n", {.window = 1})), "several series"));
    EXPECT_TRUE(contains(remarksOf(table("time,y\n1,1\n2,5\n3,1\n20,2\n", {.window = 1})), "gaps in time"));
}

TEST(Csv, SettlesAnAmbiguousMarkByTheTableOrAsks)
{
    EXPECT_EQ(valuesOf(table("x;y\n1,234;0,5\n"), "x"), Numbers{1.234});
    EXPECT_EQ(valuesOf(table("x;y\n1.234;0,5\n"), "x"), Numbers{1234});
    EXPECT_EQ(valuesOf(table("x;y\n1,234;0.5\n"), "x"), Numbers{1234});
    EXPECT_EQ(read({"1.234"}), Numbers{1.234});
    EXPECT_TRUE(contains(remarksOf(table(withCells({"1,234"}))), "is ambiguous"));
    for (const char* cell : {"1,234", "1.234"})
        EXPECT_TRUE(contains(faultIn(withCells({"7", cell}, ";"), "x"),
                             "row 3, column x: \""s + cell +
                                 "\" is ambiguous: its mark may be for decimals or for thousands. Set decimal"));
    EXPECT_EQ(valuesOf(table(withCells({"1,234"}, ";"), {.decimal = "comma"}), "x"), Numbers{1.234});
    EXPECT_EQ(valuesOf(table(withCells({"1,234"}, ";"), {.decimal = "point"}), "x"), Numbers{1234});
}

TEST(Csv, ReadsDatesInEverySpelling)
{
    constexpr double lastOfJanuary2024 = 19753;
    for (const char* cell : {"2024-01-31", "2024/1/31", "31.01.2024", "31.01.24", "31/01/2024", "1/31/24",
                             "31 Jan 2024", "31-JAN-24", "January 31st, 2024", "2024年1月31日", "2024-01-31T00:00:00Z",
                             "2024-01-31 02:00+02:00", "1/31/2024 12:00 AM"})
        EXPECT_EQ(read({cell}), Numbers{lastOfJanuary2024}) << cell;
    EXPECT_EQ(read({"2024-01-31 18:00", "1/31/2024 6:00:00 pm", "2024-02"}), (Numbers{19753.75, 19753.75, 19754}));
    EXPECT_EQ(read({"45322", "20240131"}, {.dates = {"x"}}), (Numbers{19753, 19753}));
    EXPECT_EQ(dateText(19753.75), "2024-01-31 18:00:00");

    EXPECT_EQ(read({"01/02/2024", "31/01/2024"}), (Numbers{19754, 19753}));
    EXPECT_EQ(read({"01/02/2024", "01/31/2024"}), (Numbers{19724, 19753}));
    EXPECT_TRUE(contains(faultIn(withCells({"01/02/2024"}), "x"),
                         "\"01/02/2024\" is ambiguous: the day or the month may come first. Set date_order"));
    EXPECT_EQ(read({"01/02/2024"}, {.dateOrder = "mdy"}), Numbers{19724});
    EXPECT_TRUE(contains(faultIn(withCells({"2024-01-31", "2024-02-01", "2024-02-30"}), "x"),
                         "row 4, column x: \"2024-02-30\" is not a date"));
}

TEST(Csv, CountsMissingValuesInEverySpelling)
{
    const Source source = table("x,kind\n1,a\n,NA\nn/a,\nNaN,null\n-,None\n#N/A,?\n3,a\n");
    EXPECT_EQ(source.summary.find("x")->missing, 5);
    EXPECT_EQ(source.summary.find("x")->mean, 2);
    EXPECT_EQ(source.summary.find("kind")->missing, 4);
    EXPECT_EQ(source.summary.find("kind")->names, (Names{"None", "a"}));
    const Source listed = table("x,land\n-999,NA\n4,DE\n", {.missing = Names{"-999"}});
    EXPECT_EQ(listed.summary.find("x")->mean, 4);
    EXPECT_EQ(listed.summary.find("land")->names, (Names{"DE", "NA"}));
}

TEST(Csv, TellsKindsApartUnlessTheyAreGiven)
{
    const std::string text = "flag,zip,sex\nTRUE,02134,F\nfalse,10115,M\ntrue,02134,F\nTRUE,02134,F\n";
    const Source source = table(text, {.categories = {"zip"}});
    EXPECT_EQ(kindName(*source.summary.find("flag")), "boolean");
    EXPECT_EQ(source.summary.find("flag")->names, (Names{"TRUE", "false"}));
    EXPECT_EQ(source.summary.find("zip")->names, (Names{"02134", "10115"}));
    EXPECT_EQ(kindName(*source.summary.find("sex")), "category");
    EXPECT_TRUE(
        contains(faultIn(text, "sex", {.numbers = {"sex"}}), "row 2, column sex: \"F\" is not a finite number"));
    EXPECT_TRUE(contains(remarksOf(table("x,kind\n1,Cat\n2,cat\n")), "both \"Cat\" (row 2) and \"cat\" (row 3)"));
}

TEST(Csv, NamesTheFileRowColumnAndValueOfABadCell)
{
    for (const std::string cell : {"oops", "inf", "1e99", "1.2.3", "#DIV/0!", "ca. 4"})
        for (const bool first : {false, true})
            EXPECT_TRUE(
                contains(faultIn(first ? "a,b\n3," + cell + "\n1,2\n5,6\n" : "a,b\n1,2\n3," + cell + "\n5,6\n", "b"),
                         "table.csv, row "s + (first ? "2" : "3") + ", column b: \"" + cell + "\""));
}

TEST(Csv, RefusesBrokenStructure)
{
    EXPECT_TRUE(
        contains(refusal("a,b\n1,2\n3\n4,5\n"), "row 3: there is 1 cell, starting with \"3\", but row 1 has 2"));
    EXPECT_TRUE(contains(refusal("a,b\n1,2,3\n"), "row 2: there are 3 cells"));
    EXPECT_TRUE(contains(refusal("a,b\n1,\"2\n3,4\n"), "row 2: a quote is opened and never closed"));
    EXPECT_TRUE(contains(refusal("a,b\n\"1\"2,3\n"), "text follows a closing quote"));
    EXPECT_TRUE(contains(refusal("a,a\n1,2\n"), "two columns are called a"));
    EXPECT_TRUE(contains(refusal("a,b\n1,2\na,b\n"), "row 3: the header is repeated"));
    EXPECT_TRUE(contains(refusal(std::string(70'000, ',') + "a\n"), "more columns than the limit of 65,536"));
}

TEST(Csv, SortsNamesByCodePointWithTheOutsideTagFirst)
{
    EXPECT_EQ(table("tag\nb\nO\nB-PERSON\nB-PERSIA\né\n").summary.find("tag")->names,
              (Names{"O", "B-PERSIA", "B-PERSON", "b", "é"}));
}

TEST(Advice, ProposesToIgnoreIdsConstantsAndFreeText)
{
    std::string text = "Row,code,Customer ID,site,comment,month,size,Species\n";
    for (int row = 0; row < 48; ++row)
        text += std::to_string(row) + ",k" + std::to_string(row * 7) + "," + std::to_string(row % 5) +
                ",north,seen at dawn on day " + std::to_string(row) + "," + std::to_string(row % 12) + "," +
                std::to_string(row * row % 17) + (row % 2 == 0 ? ",a\n" : ",b\n");
    const SourceSummary source = table(text).summary;
    EXPECT_EQ(likeliestTarget(source)->name, "Species");
    EXPECT_EQ(columnsToIgnore(source, Names{"Species"}), (Names{"Row", "code", "Customer ID", "site", "comment"}));
    EXPECT_EQ(columnsToIgnore(source, Names{"Species", "month", "size"}), Names{});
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
    EXPECT_TRUE(contains(errorOf([&] { readSource(folder.path()); }), "is a folder that holds no files"));
    EXPECT_TRUE(contains(why(""), "is empty"));
    EXPECT_TRUE(contains(why("a,b\n"), "holds no samples"));
    EXPECT_TRUE(contains(why("\xD0\xCF\x11\xE0"), "old Excel file"));
    EXPECT_TRUE(contains(why("PAR1\x15\x04\0\0\0"s), "no format that Netloom reads"));
}

TEST(Sources, StopWhenAsked)
{
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(readSource("builtin:digits", {}, stop.get_token()), LoadingStopped);
}

std::string writeSheet(const std::filesystem::path& path, const std::string& rows, const std::string& prolog = "")
{
    return writeZip(
        path,
        {{"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheets><sheet name="Data" r:id="a"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="a" Type="x/worksheet" Target="s.xml"/></Relationships>)"},
         {"xl/sharedStrings.xml", "<sst><si><r><t>na</t></r><r><t>me</t></r><rPh><t>ne</t></rPh></si></sst>"},
         {"xl/styles.xml", R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>)"},
         {"xl/s.xml", prolog + "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
}

TEST(Xlsx, ReadsCellsOfEveryTypeAndNamesRowsAsTheSheetDoes)
{
    const TemporaryFolder folder;
    const auto inlined = [](const std::string& text) { return R"(<c t="inlineStr"><is><t>)" + text + "</t></is></c>"; };
    const Source source = readSource(writeSheet(
        folder / "book.XLSX", R"(<row r="2"><c r="B2" t="s"><v>0</v></c>)" + inlined("day") + inlined("x") + "</row>" +
                                  R"(<row r="3"><c r="A3"/>)" + inlined("a_x000A_b") +
                                  R"(<c s="1"><v>45322</v></c><c><v>1.234</v></c></row>)" +
                                  R"(<row r="7"><c r="B7" t="b"><v>1</v></c><c r="D7"><f>1+1</f><v>2</v></c></row>)"));
    ASSERT_EQ(source.summary.fields.size(), 3U);
    EXPECT_EQ(source.summary.find("name")->names, (Names{"TRUE", "a\nb"}));
    EXPECT_EQ(valuesOf(source, "x"), (Numbers{1.234, 2}));
    EXPECT_EQ(source.summary.find("day")->mean, 19753);
    EXPECT_EQ(valuesOf(readSource(folder / "book.XLSX", {.decimal = "comma"}), "x"), (Numbers{1.234, 2}));
    EXPECT_TRUE(contains(source.summary.find("day")->firstMissing.english(), "row 7, column day"));
}

TEST(Xlsx, RefusesDamageAndSheetsThatWouldSwell)
{
    const TemporaryFolder folder;
    const auto why = [&](const std::string& rows, const std::string& prolog = "", const ReadOptions& options = {}) {
        return errorOf([&] { readSource(writeSheet(folder / "book.xlsx", rows, prolog), options); });
    };
    EXPECT_TRUE(contains(why("<row>"), "damaged spreadsheet"));
    EXPECT_TRUE(contains(why(R"(<row><c t="s"><v>9</v></c></row>)"), "damaged spreadsheet"));
    EXPECT_TRUE(contains(why("", R"(<!DOCTYPE x [<!ENTITY a "b">]>)"), "damaged spreadsheet"));
    EXPECT_TRUE(contains(why("", "", {.sheet = "Other"}), "no sheet Other, only Data"));
    std::string sparse = R"(<row><c r="XFD1"><v>1</v></c></row>)";
    for (int row = 0; row < 20'000; ++row)
        sparse += "<row><c><v>1</v></c></row>";
    EXPECT_TRUE(contains(why(sparse), "would unpack to more than the limit"));
}

} // namespace
} // namespace netloom::test
